import { isPresent } from '#domains/residents/server';
import type { StayTimeline } from '#domains/residents/server';
import { addDays, dayOf, daysBetween, splitCsv, weekdayOf } from '#platform/shared';
import type { Order } from './find-orders';

/** Both ends included. */
export interface Span {
  from: string;
  to: string;
}

export const slotKey = ({ orderId, dueAt }: { orderId: string; dueAt: string }): string => `${orderId} ${dueAt}`;

/** The moments that an order's frequency names, whether or not it is in force then. */
export function clockTimes(order: Order, { from, to }: Span): string[] {
  const { frequency, weekdays, anchorDay, dueFrom } = order;
  if (!dueFrom) return [];
  const moments = frequency === 'st' ? [dueFrom] : [];
  for (let day = dayOf(from); day <= dayOf(to); day = addDays(day, 1)) {
    if (frequency === 'qod' && daysBetween(anchorDay, day) % 2 !== 0) continue;
    if (weekdays && !weekdays.includes(String(weekdayOf(day)))) continue;
    moments.push(...splitCsv(order.times).map((time) => `${day} ${time}:00`));
  }
  return moments.filter((moment) => from <= moment && moment <= to && dueFrom <= moment);
}

/** What the order asks for. A one-off that is stopped asks for nothing, even if its moment has passed. */
export function orderedTimes(order: Order, span: Span): string[] {
  if (order.frequency === 'st' && order.state === 'stopped') return [];
  return clockTimes(order, span).filter((moment) => !order.endsAt || moment < order.endsAt);
}

/** After hospital, an order from before the return waits for a nurse. */
export function isHeld({ checkedAt, resumedAt }: Order, stay: StayTimeline, moment: string): boolean {
  return stay.leaves.some(
    ({ kind, leftAt, returnedAt }) =>
      kind === 'hospital' &&
      returnedAt !== null &&
      returnedAt <= moment &&
      checkedAt !== null &&
      checkedAt < returnedAt &&
      !resumedAt.some((at) => leftAt < at && at <= moment),
  );
}

/** What is due: never stored, so a leave or a discharge needs to tell nobody. */
export function dueTimes(order: Order, stay: StayTimeline, span: Span): string[] {
  return orderedTimes(order, span).filter((moment) => isPresent(stay, moment) && !isHeld(order, stay, moment));
}
