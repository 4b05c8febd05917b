import { recordEvents } from '#domains/residents/server';
import { demoSteps } from '#domains/system/server';
import type { Domain } from '#platform/server';
import { accountEvents } from './accounts/account-events';
import { checkLedgers } from './accounts/check-ledgers';
import { accountRoutes } from './accounts/routes';
import { viewBills } from './billing/contract';
import { issueStation } from './billing/month-end';
import { billingRoutes } from './billing/routes';
import { financeDemo } from './demo';
import { createFinance } from './migrations/0005-finance';
import { billNumbers, receiptNumbers } from './number-series';
import { paymentRoutes } from './payments/routes';
import { screens } from './screens';
import { settlementRoutes } from './settlements/routes';
import { tables } from './tables';

export const finance: Domain = {
  name: 'finance',
  migrations: [createFinance],
  tables,
  numberSeries: [billNumbers, receiptNumbers],
  routes: [...billingRoutes, ...accountRoutes, ...paymentRoutes, ...settlementRoutes],
  screens: Object.values(screens),
  jobs: [issueStation],
  check: checkLedgers,
  extensions: [demoSteps.fill(financeDemo), recordEvents.fill({ permission: viewBills, load: accountEvents })],
};
