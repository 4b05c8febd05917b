import { DEMO_RESIDENTS, demoElderNo, demoFirstMonth, demoIndexes, staysOf } from '#domains/residents/server';
import { pickFrom, scatter } from '#domains/system/server';
import type { DemoStep } from '#domains/system/server';
import { addDays, addMonths, earlier, firstDayOf, monthOf, monthsBetween } from '#platform/shared';
import { issueMonth } from './billing/issue-bill';
import { officeSteps, subsidyStep } from './demo-office';
import { takePayment } from './payments/take-payment';

const unnamed = { payer: null, remark: null };

function depositStep(index: number, now: string): DemoStep {
  return async (as) => {
    const eldersUniqueNo = await demoElderNo(as('cashier', now), index);
    const [stay] = await staysOf(as('cashier', now), eldersUniqueNo);
    const work = as('cashier', `${stay?.checkInDate} 10:00:00`);
    await takePayment(work, { eldersUniqueNo, kind: 'deposit', amountFen: 500_000, method: 'bank', ...unnamed });
  };
}

/** Billed on the first of the next month. Most families pay within days, a few in part, a few not at all. */
function monthStep(index: number, month: string, now: string): DemoStep {
  return async (as) => {
    const issuedOn = firstDayOf(addMonths(month, 1));
    const office = as('cashier', earlier(`${issuedOn} 09:00:00`, now));
    const eldersUniqueNo = await demoElderNo(office, index);
    const bill = await issueMonth(office, eldersUniqueNo, month);
    const isLatest = addMonths(month, 1) === monthOf(now);
    if (!bill || (isLatest && index % 17 === 5)) return;
    const amountFen = isLatest && index % 23 === 7 ? 200_000 : bill.totalFen;
    const paidAt = earlier(`${addDays(issuedOn, Math.floor(index / 12))} ${10 + scatter(7, index)}:20:00`, now);
    const method = pickFrom(['wechat', 'wechat', 'bank', 'alipay', 'cash'], index);
    await takePayment(as('cashier', paidAt), { eldersUniqueNo, kind: 'payment', amountFen, method, ...unnamed });
  };
}

/** The current month is left for the visitor to issue. */
export function financeDemo(now: string): DemoStep[] {
  const everyone = demoIndexes(DEMO_RESIDENTS);
  const months = monthsBetween(demoFirstMonth(now), addMonths(monthOf(now), -1));
  return [
    ...everyone.map((index) => depositStep(index, now)),
    subsidyStep(now),
    ...months.flatMap((month) => everyone.map((index) => monthStep(index, month, now))),
    ...officeSteps(now),
  ];
}
