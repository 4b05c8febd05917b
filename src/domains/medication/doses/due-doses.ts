import { leaveAt, loadTimelines } from '#domains/residents/server';
import type { StayTimeline } from '#domains/residents/server';
import { readSettings } from '#platform/server';
import type { Work } from '#platform/server';
import { addMinutes } from '#platform/shared';
import { findOrders } from '../orders/find-orders';
import type { Order } from '../orders/find-orders';
import { dueTimes, isHeld, slotKey } from '../orders/slots';
import type { Span } from '../orders/slots';
import { medicationRules } from '../rules/contract';
import type { Dose } from './contract';
import { standingRecords } from './records';
import type { DoseRecord } from './records';

/** Why nothing may be given under this order at this moment, or null. */
export function obstacleAt(order: Order, stay: StayTimeline | undefined, moment: string): string | null {
  if (!stay || (stay.careEndsAt && stay.careEndsAt <= moment)) return '长者此时已退住';
  if (moment < stay.careStartsAt) return '长者此时还没有入住';
  if (leaveAt(stay, moment)) return '长者此时在请假';
  if (order.endsAt && order.endsAt <= moment) return '医嘱此时已停止';
  return isHeld(order, stay, moment) ? '住院返院后，医嘱还没有经护士确认' : null;
}

export async function staysByOrder(
  work: Work,
  orders: readonly Order[],
  known: readonly StayTimeline[] = [],
): Promise<(order: Order) => StayTimeline | undefined> {
  const stays = new Map(known.map((stay) => [stay.id, stay]));
  const elders = new Set(orders.filter((order) => !stays.has(order.stayId)).map((order) => order.eldersUniqueNo));
  for (const stay of await loadTimelines(work, { elders: [...elders] })) stays.set(stay.id, stay);
  return (order) => stays.get(order.stayId);
}

/** The doses that are due in a span, and every stored outcome, even one that later facts contradict. */
export async function dosesIn(
  work: Work,
  span: Span,
  { elders, stays }: { elders?: readonly string[]; stays?: readonly StayTimeline[] } = {},
): Promise<{ orders: Order[]; doses: Dose[] }> {
  const records = await standingRecords(work, span, elders);
  const inForce = await findOrders(work, { elders, since: span.from });
  const known = new Set(inForce.map((order) => order.id));
  const ids = [...new Set(records.map((record) => record.orderId))].filter((id) => !known.has(id));
  const orders = [...inForce, ...(await findOrders(work, { ids }))];
  const stayOf = await staysByOrder(work, orders, stays);
  const overdueBefore = addMinutes(work.now, -(await readSettings(work, medicationRules)).overdueMinutes);

  const doseOf = (order: Order, dueAt: string, record?: DoseRecord): Dose => ({
    orderId: order.id,
    eldersUniqueNo: order.eldersUniqueNo,
    dueAt,
    outcome: record?.outcome ?? null,
    reason: record?.reason ?? null,
    recordedBy: record?.createByName ?? null,
    doneAt: record?.doneAt ?? null,
    isAutomatic: record?.isAutomatic === 1,
    overdue: !record && dueAt <= overdueBefore,
    conflict: record ? obstacleAt(order, stayOf(order), dueAt) : null,
  });

  const byId = new Map(orders.map((order) => [order.id, order]));
  const recorded = new Set(records.map(slotKey));
  const stored = records.flatMap((record) => {
    const order = byId.get(record.orderId);
    return order ? doseOf(order, record.dueAt, record) : [];
  });
  const waiting = inForce.flatMap((order) => {
    const stay = stayOf(order);
    const times = stay ? dueTimes(order, stay, span) : [];
    return times
      .filter((dueAt) => !recorded.has(slotKey({ orderId: order.id, dueAt })))
      .map((dueAt) => doseOf(order, dueAt));
  });
  const doses = [...stored, ...waiting].sort((a, b) => (a.dueAt + a.orderId < b.dueAt + b.orderId ? -1 : 1));
  return { orders, doses };
}
