import { HeartOutlined } from '@ant-design/icons';
import { lazy } from 'react';
import { recordTabs } from '#domains/residents/web';
import { pagesFor, phoneShortcuts } from '#platform/web';
import type { WebDomain } from '#platform/web';
import { recordVitals } from './readings/contract';
import { screens } from './screens';

export const vitals: WebDomain = {
  pages: pagesFor(screens, { entry: () => import('./readings/EntryPage') }),
  extensions: [
    recordTabs.fill({
      key: 'vitalReading',
      title: '体征',
      permission: recordVitals,
      Tab: lazy(() => import('./readings/VitalsTab')),
    }),
    phoneShortcuts.fill({ screen: screens.entry, Icon: HeartOutlined }),
  ],
};
