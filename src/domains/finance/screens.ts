import type { Screen } from '#platform/shared';
import { issueBills, viewBills } from './billing/contract';
import { takePayments } from './payments/contract';

const group = '财务';

export const screens = {
  monthEnd: {
    group,
    order: 10,
    title: '月度账单',
    path: '/finance/bills',
    component: 'finance/MonthEnd',
    permission: issueBills,
  },
  payments: {
    group,
    order: 20,
    title: '收款登记',
    path: '/finance/payments',
    component: 'finance/Payments',
    permission: takePayments,
  },
  accounts: {
    group,
    order: 30,
    title: '长者账户',
    path: '/finance/accounts',
    component: 'finance/Accounts',
    permission: viewBills,
  },
} satisfies Record<string, Screen>;
