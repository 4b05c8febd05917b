import type { LeaveSpan, StayTimeline } from '#domains/residents/server';
import {
  addDays,
  addMonths,
  dayOf,
  daysBetween,
  earlier,
  firstDayOf,
  FOREVER,
  formatMonthDay,
  formatYuan,
  shareOf,
} from '#platform/shared';
import { bedDays, careDays, isEmpty, overlap } from './charged-days';
import type { Days } from './charged-days';
import type { BillingPolicy, BillLine } from './contract';

export const ITEMS = { bed: '床位费', nursing: '护理费', meal: '餐费' };
export type Item = keyof typeof ITEMS;

export interface StayLine extends BillLine {
  item: Item;
}

interface PriceSpan extends Days {
  monthlyFen: number;
  author: string;
}

const countOf = ({ from, to }: Days): number => daysBetween(from, to);

function spanText({ from, to }: Days): string {
  const last = addDays(to, -1);
  return from === last ? formatMonthDay(from) : `${formatMonthDay(from)}至${formatMonthDay(last)}`;
}

/** Adjoining periods at one price are one span. */
function priceSpans({ periods }: StayTimeline, item: Item, charged: Days): PriceSpan[] {
  const spans: PriceSpan[] = [];
  periods.forEach((period, index) => {
    const monthlyFen = period[`${item}Fen`];
    const to = periods[index + 1]?.fromDate ?? FOREVER;
    const last = spans.at(-1);
    if (last?.monthlyFen === monthlyFen) last.to = to;
    else spans.push({ from: period.fromDate, to, monthlyFen, author: period.agreedBy });
  });
  return spans
    .map((span) => ({ ...span, ...overlap(span, charged) }))
    .filter((span) => !isEmpty(span) && span.monthlyFen > 0);
}

/** Strictly between the day of leaving and the day of return, and only those that have passed. */
function wholeDaysAway({ leftAt, returnedAt }: LeaveSpan, today: string): Days {
  return { from: addDays(dayOf(leftAt), 1), to: earlier(dayOf(returnedAt ?? today), today) };
}

function refundPercent(item: Item, daysAway: number, policy: BillingPolicy): number {
  if (item === 'nursing') return daysAway >= policy.nursingRefundMinDays ? policy.nursingRefundPercent : 0;
  return item === 'meal' ? policy.mealRefundPercent : policy.bedRefundPercent;
}

/** What one month of one stay costs, as known today. A rule with no database, clock or framework. */
export function chargeMonth(stay: StayTimeline, month: string, policy: BillingPolicy, today: string): StayLine[] {
  if (month < stay.billFrom) return [];
  const wholeMonth: Days = { from: firstDayOf(month), to: firstDayOf(addMonths(month, 1)) };
  const monthLength = countOf(wholeMonth);
  const fees: StayLine[] = [];
  const refunds: StayLine[] = [];

  for (const item of ['bed', 'nursing', 'meal'] as const) {
    const charged = overlap(item === 'bed' ? bedDays(stay, policy) : careDays(stay, policy), wholeMonth);
    if (isEmpty(charged)) continue;
    const divisor = policy.divisor === 'thirty' && countOf(charged) < monthLength ? 30 : monthLength;

    for (const span of priceSpans(stay, item, charged)) {
      const price = formatYuan(span.monthlyFen);
      const working = (days: Days): string => `${price} × ${countOf(days)}/${divisor} 天`;
      const amountFen = shareOf(span.monthlyFen, countOf(span), divisor);
      const how = countOf(span) === monthLength ? `${price}（整月）` : `${working(span)}（${spanText(span)}）`;
      fees.push({
        kind: 'fee',
        item,
        amountFen,
        explanation: `${ITEMS[item]} ${how}`,
        sourceType: 'stay',
        sourceId: stay.id,
        author: span.author,
      });

      let refundable = amountFen;
      for (const leave of stay.leaves) {
        const away = wholeDaysAway(leave, today);
        const days = overlap(away, span);
        if (isEmpty(days)) continue;
        const percent = refundPercent(item, countOf(away), policy);
        const refundFen = Math.min(refundable, shareOf(span.monthlyFen, countOf(days) * percent, divisor * 100));
        if (refundFen === 0) continue;
        refundable -= refundFen;
        refunds.push({
          kind: 'refund',
          item,
          amountFen: -refundFen,
          explanation: `请假退${ITEMS[item]} ${working(days)}${percent < 100 ? ` × ${percent}%` : ''}（${spanText(days)}）`,
          sourceType: 'leave',
          sourceId: leave.id,
          author: leave.createByName,
        });
      }
    }
  }
  const mealsFirst = (line: StayLine): number => (line.item === 'meal' ? 0 : 1);
  return [...fees, ...refunds.sort((a, b) => mealsFirst(a) - mealsFirst(b))];
}
