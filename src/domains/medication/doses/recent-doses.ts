import type { Work } from '#platform/server';
import { addMinutes, formatMoment, groupBy, later, splitCsv } from '#platform/shared';
import { findOrders, isOver } from '../orders/find-orders';
import type { Order } from '../orders/find-orders';
import { sharedIngredients } from '../orders/risks';
import type { Dose } from './contract';
import { standingRecords } from './records';

const DAY_MINUTES = 24 * 60;
/** For orders that have no rhythm in common. */
const APART_MINUTES = 4 * 60;
const DAYS_APART: Partial<Record<Order['frequency'], number>> = { qod: 2, biw: 3, qw: 7 };

/** The shortest time that the order itself leaves between two doses. */
function intervalOf({ frequency, times, minGapHours }: Order): number {
  if (frequency === 'prn') return (minGapHours ?? 0) * 60;
  if (frequency === 'st') return APART_MINUTES;
  const minutes = splitCsv(times)
    .map((time) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5)))
    .sort((a, b) => a - b);
  const nextRound = (minutes[0] ?? 0) + (DAYS_APART[frequency] ?? 1) * DAY_MINUTES;
  return Math.min(...minutes.map((minute, index) => (minutes[index + 1] ?? nextRound) - minute));
}

/** How long after a dose under `earlier` one under `order` deserves a second look. */
function closeMinutes(order: Order, earlier: Order): number {
  const interval = intervalOf(order);
  // An as-needed order's own limits are enforced, not warned of.
  if (order.frequency === 'prn') return earlier.frequency === 'prn' && earlier.drugId === order.drugId ? 0 : interval;
  if (earlier.id === order.id) return interval / 2;
  // Two orders may run side by side on purpose: one tablet in the morning and half at night.
  return isOver(earlier) ? interval * 0.75 : Math.min(interval / 2, APART_MINUTES);
}

/**
 * A warning, by order, where its next dose would closely follow one with the same ingredient: after a change of
 * times, a stop and a new order, or a dose given late.
 */
export async function recentDoseWarnings(work: Work, orders: Order[], doses: Dose[]): Promise<Map<string, string>> {
  const open = groupBy(
    doses.filter(({ outcome }) => !outcome),
    ({ orderId }) => orderId,
  );
  const waiting = orders.filter((order) => !isOver(order) && (order.frequency === 'prn' || open.has(order.id)));
  const known = new Map(orders.map((order) => [order.id, order]));
  const warnings = new Map<string, string>();
  for (const [days, group] of groupBy(waiting, (order) => Math.ceil(intervalOf(order) / DAY_MINUTES))) {
    const span = { from: addMinutes(work.now, -days * DAY_MINUTES), to: addMinutes(work.now, DAY_MINUTES) };
    const records = await standingRecords(work, span, [...new Set(group.map((order) => order.eldersUniqueNo))]);
    const given = records.filter(({ outcome }) => outcome === 'done');
    const ids = [...new Set(given.map(({ orderId }) => orderId))].filter((id) => !known.has(id));
    for (const order of await findOrders(work, { ids })) known.set(order.id, order);
    const givenTo = groupBy(given, (record) => record.eldersUniqueNo);

    for (const order of group) {
      const dueAt = open.get(order.id)?.[0]?.dueAt;
      for (const record of givenTo.get(order.eldersUniqueNo) ?? []) {
        const earlier = known.get(record.orderId);
        if (!earlier || (record.dueAt === dueAt && !isOver(earlier))) continue;
        const until = addMinutes(record.doneAt, Math.floor(closeMinutes(order, earlier)));
        if (later(dueAt ?? work.now, work.now) >= until) continue;
        if (earlier.drugId === order.drugId || sharedIngredients(order.ingredients, earlier.ingredients).length > 0)
          warnings.set(order.id, `${formatMoment(record.doneAt)} 已给过${earlier.drug}，间隔较短，给药前请问医生`);
      }
    }
  }
  return warnings;
}
