// oxlint-disable typescript/explicit-function-return-type -- the home page's own type checks these
import type { Work } from '#platform/server';
import { decideAfterSales } from './permissions';
import { screens } from './screens';

const ifAny = <Figure>({ length }: unknown[], figure: Figure) =>
  length > 0 ? [{ ...figure, value: length, needsAction: true }] : [];

/** What waits for the storekeeper and the cashier, for the home page. */
export const mallFigures = [
  {
    screen: screens.shipping,
    load: async ({ db }: Work) =>
      ifAny(await db.selectFrom('mallOrder').select('id').where('state', 'in', ['paid', 'part']).execute(), {
        title: '待发货',
        definition: '已付款、还没有发完的商城订单。没成团的团购不算。',
        unit: '单',
        note: '含发了一部分的',
      }),
  },
  {
    screen: screens.afterSales,
    for: decideAfterSales,
    load: async ({ db }: Work) =>
      ifAny(await db.selectFrom('afterSale').select('id').where('state', '=', 'requested').execute(), {
        title: '待审核的售后',
        definition: '还没有同意或驳回的退货、换货和退款申请。',
        unit: '单',
        note: '同意后才退款',
        filter: { state: 'requested' },
      }),
  },
  {
    screen: screens.invoices,
    load: async ({ db }: Work) =>
      ifAny(await db.selectFrom('mallInvoice').select('id').where('state', '=', 'requested').execute(), {
        title: '待开具的发票',
        definition: '已申请、还没有登记发票号码的商城发票。',
        unit: '张',
        note: '在税务系统开好后登记',
        filter: { state: 'requested' },
      }),
  },
];
