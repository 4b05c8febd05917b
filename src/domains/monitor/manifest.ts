import type { Domain } from '#platform/server';
import { nightlyBackup } from './backups/nightly';
import { backupJob, backupRoutes } from './backups/routes';
import { watchDisk } from './figures/disk';
import { monitorRoutes } from './figures/routes';
import { screens } from './screens';

export const monitor: Domain = {
  name: 'monitor',
  routes: [...monitorRoutes, ...backupRoutes],
  screens: Object.values(screens),
  jobs: [backupJob],
  schedules: [nightlyBackup, watchDisk],
};
