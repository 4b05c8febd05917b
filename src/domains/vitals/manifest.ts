import { demoSteps } from '#domains/system/server';
import type { Domain } from '#platform/server';
import { vitalsDemo } from './demo';
import { createVitals } from './migrations/0008-vitals';
import { readingRoutes } from './readings/routes';
import { screens } from './screens';
import { tables } from './tables';

export const vitals: Domain = {
  name: 'vitals',
  migrations: [createVitals],
  tables,
  routes: readingRoutes,
  screens: Object.values(screens),
  extensions: [demoSteps.fill(vitalsDemo)],
};
