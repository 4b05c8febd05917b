import { monthEndGaps } from '#domains/finance/server';
import { demoSteps } from '#domains/system/server';
import type { Domain } from '#platform/server';
import { checkShares } from './check-shares';
import { metersDemo } from './demo';
import { createMeters } from './migrations/0028-meters';
import { readingRoutes } from './readings/routes';
import { unreadMeters } from './readings/unread-meters';
import { ruleRoutes } from './rules/routes';
import { screens } from './screens';
import { tables } from './tables';

export const meters: Domain = {
  name: 'meters',
  migrations: [createMeters],
  tables,
  routes: [...ruleRoutes, ...readingRoutes],
  screens: Object.values(screens),
  check: checkShares,
  extensions: [demoSteps.fill(metersDemo), monthEndGaps.fill(unreadMeters)],
};
