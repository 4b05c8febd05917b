import { lazy } from 'react';
import { recordTabs } from '#domains/residents/web';
import { asPage, pagesFor } from '#platform/web';
import type { WebDomain } from '#platform/web';
import { manageContracts } from './contracts/contract';
import { screens } from './screens';

export const journeys: WebDomain = {
  pages: pagesFor(screens, {
    elders: () => import('./record/EldersPage'),
    record: () => import('./record/RecordPage'),
    admission: () => import('./admission/AdmissionPage'),
    changes: () => import('./changes/ChangesPage'),
    discharge: () => import('./discharge/DischargePage'),
    contracts: () => import('./contracts/ContractList').then(asPage),
    templates: () => import('./documents/TemplatesPage'),
    bedMap: () => import('./bed-map/BedMapPage'),
  }),
  extensions: [
    recordTabs.fill({
      key: 'careContract',
      title: '合同',
      permission: manageContracts,
      Tab: lazy(() => import('./contracts/ContractList')),
    }),
  ],
};
