import { pagesFor } from '#platform/web';
import type { WebDomain } from '#platform/web';
import { screens } from './screens';

export const journeys: WebDomain = {
  pages: pagesFor(screens, {
    elders: () => import('./record/EldersPage'),
    record: () => import('./record/RecordPage'),
    admission: () => import('./admission/AdmissionPage'),
    changes: () => import('./changes/ChangesPage'),
    discharge: () => import('./discharge/DischargePage'),
    bedMap: () => import('./bed-map/BedMapPage'),
  }),
};
