import { demoSteps } from '#domains/system/server';
import { catalogueRoutes } from '#platform/server';
import type { Domain } from '#platform/server';
import { residentsDemo } from './demo';
import { viewElders } from './elders/contract';
import { elderRoutes } from './elders/routes';
import { recordEvents } from './extension-points';
import { familyRoutes } from './family/routes';
import { grades } from './grades/contract';
import { addStarterGrades } from './grades/starter-grades';
import { leaveRoutes } from './leaves/routes';
import { createResidents } from './migrations/0004-residents';
import { createFamily } from './migrations/0010-family';
import { addTrialsAndReservations } from './migrations/0013-trials-and-reservations';
import { occupancyRoutes } from './occupancy/routes';
import { screens } from './screens';
import { stayEvents } from './stay-events';
import { checkStays } from './stays/check-stays';
import { stayRoutes } from './stays/routes';
import { tables } from './tables';

export const residents: Domain = {
  name: 'residents',
  migrations: [createResidents, createFamily, addTrialsAndReservations],
  tables,
  routes: [
    ...elderRoutes,
    ...familyRoutes,
    ...catalogueRoutes(grades),
    ...stayRoutes,
    ...leaveRoutes,
    ...occupancyRoutes,
  ],
  screens: Object.values(screens),
  setUpStation: addStarterGrades,
  check: checkStays,
  extensions: [demoSteps.fill(residentsDemo), recordEvents.fill({ permission: viewElders, load: stayEvents })],
};
