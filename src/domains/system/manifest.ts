import { route } from '#platform/server';
import type { Domain } from '#platform/server';
import { fillDemo } from './demo/demo-station';
import { demoRoutes } from './demo/routes';
import { menuRoutes } from './menu/routes';
import { createUsers } from './migrations/0002-users';
import { screens } from './screens';
import { signInRoutes } from './sign-in/routes';
import { renameStation } from './stations/contract';
import { rename } from './stations/stations';
import { tables } from './tables';
import { userRoutes } from './users/routes';

export const system: Domain = {
  name: 'system',
  migrations: [createUsers],
  tables,
  routes: [...signInRoutes, ...menuRoutes, ...userRoutes, ...demoRoutes, route(renameStation, rename)],
  screens: Object.values(screens),
  jobs: [fillDemo],
};
