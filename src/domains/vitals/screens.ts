import type { Screen } from '#platform/shared';
import { recordVitals } from './readings/contract';

export const screens = {
  entry: {
    group: '健康',
    order: 10,
    title: '体征录入',
    path: '/health/vitals-entry',
    component: 'vitals/Entry',
    permission: recordVitals,
  },
} satisfies Record<string, Screen>;
