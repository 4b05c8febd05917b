import { dischargeChecks } from '#domains/residents/server';
import { demoSteps } from '#domains/system/server';
import type { Domain } from '#platform/server';
import { devicesDemo } from './demo';
import { faultRoutes } from './faults/routes';
import { serveDeviceMessages } from './intake/http-endpoint';
import { ownListeners } from './intake/own-listeners';
import { reportListeners } from './intake/pass-on';
import { chargeRents } from './leases/charge-rent';
import { leaseRoutes, unreturnedLeases } from './leases/routes';
import { createDevices } from './migrations/0030-devices';
import { modelRoutes } from './models/routes';
import { addStarterModel } from './models/zigbee2mqtt';
import { registerRoutes } from './register/routes';
import { screens } from './screens';
import { signalRoutes } from './signals/routes';
import { purgeMessages, watchDevices } from './signals/watch-devices';
import { sleepRoutes } from './sleep/routes';
import { tables } from './tables';

export const devices: Domain = {
  name: 'devices',
  migrations: [createDevices],
  tables,
  routes: [...registerRoutes, ...modelRoutes, ...signalRoutes, ...faultRoutes, ...sleepRoutes, ...leaseRoutes],
  endpoints: serveDeviceMessages,
  screens: Object.values(screens),
  schedules: [watchDevices, purgeMessages, chargeRents],
  keepUpStation: addStarterModel,
  extensions: [
    demoSteps.fill(devicesDemo),
    dischargeChecks.fill(unreturnedLeases),
    ...ownListeners.map((listener) => reportListeners.fill(listener)),
  ],
};
