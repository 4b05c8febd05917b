import type { Screen } from '#platform/shared';
import { handleAlarms } from './handling/contract';

export const screens = {
  alarms: {
    group: '安全',
    order: 10,
    title: '异常事件',
    path: '/safety/alarms',
    component: 'alarms/Alarms',
    permission: handleAlarms,
  },
} satisfies Record<string, Screen>;
