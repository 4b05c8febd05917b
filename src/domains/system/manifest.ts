import { route } from '#platform/server';
import type { Domain } from '#platform/server';
import { configRoutes, systemSections } from './config/routes';
import { configTables } from './config/tables';
import { fillDemo } from './demo/demo-station';
import { demoRoutes } from './demo/routes';
import { menuRoutes } from './menu/routes';
import { createUsers } from './migrations/0002-users';
import { createConfig } from './migrations/0020-config';
import { scheduleRoutes } from './schedules/routes';
import { screens } from './screens';
import { signInRoutes } from './sign-in/routes';
import { renameStation } from './stations/contract';
import { rename } from './stations/stations';
import { tables } from './tables';
import { userRoutes } from './users/routes';

export const system: Domain = {
  name: 'system',
  migrations: [createUsers, createConfig],
  tables: { ...tables, ...configTables },
  routes: [
    ...signInRoutes,
    ...menuRoutes,
    ...userRoutes,
    ...demoRoutes,
    ...configRoutes,
    ...scheduleRoutes,
    route(renameStation, rename),
  ],
  screens: Object.values(screens),
  jobs: [fillDemo],
  extensions: [...systemSections],
};
