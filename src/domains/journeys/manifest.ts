import { demoSteps } from '#domains/system/server';
import { importRoutes } from '#platform/server';
import type { Domain } from '#platform/server';
import { admissionRoutes } from './admission/routes';
import { changeRoutes } from './changes/routes';
import { journeysDemo } from './demo';
import { dischargeRoutes } from './discharge/routes';
import { createAdmissionDrafts } from './migrations/0009-admission-drafts';
import { recordRoutes } from './record/routes';
import { rosterImporter } from './roster/roster-importer';
import { screens } from './screens';
import { tables } from './tables';

export const journeys: Domain = {
  name: 'journeys',
  migrations: [createAdmissionDrafts],
  tables,
  routes: [...admissionRoutes, ...changeRoutes, ...dischargeRoutes, ...importRoutes(rosterImporter), ...recordRoutes],
  screens: Object.values(screens),
  extensions: [demoSteps.fill(journeysDemo)],
};
