import { demoSteps } from '#domains/system/server';
import { catalogueRoutes } from '#platform/server';
import type { Domain } from '#platform/server';
import { careDemo } from './demo';
import { createCare } from './migrations/0007-care';
import { planRoutes } from './plans/routes';
import { projects } from './projects/contract';
import { addStarterProjects } from './projects/starter-projects';
import { screens } from './screens';
import { tables } from './tables';
import { taskRoutes } from './tasks/routes';

export const care: Domain = {
  name: 'care',
  migrations: [createCare],
  tables,
  routes: [...catalogueRoutes(projects), ...planRoutes, ...taskRoutes],
  screens: Object.values(screens),
  setUpStation: addStarterProjects,
  extensions: [demoSteps.fill(careDemo)],
};
