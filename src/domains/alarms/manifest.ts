import { dischargeChecks, recordEvents } from '#domains/residents/server';
import type { Domain } from '#platform/server';
import { alarmEvents, unresolvedBeforeDischarge } from './handling/alarm-rows';
import { handleAlarms } from './handling/contract';
import { alarmRoutes } from './handling/routes';
import { createAlarms } from './migrations/0006-alarms';
import { screens } from './screens';
import { tables } from './tables';

export const alarms: Domain = {
  name: 'alarms',
  migrations: [createAlarms],
  tables,
  routes: alarmRoutes,
  screens: Object.values(screens),
  extensions: [
    recordEvents.fill({ permission: handleAlarms, load: alarmEvents }),
    dischargeChecks.fill(unresolvedBeforeDischarge),
  ],
};
