import { readSettings } from '#platform/server';
import type { Work } from '#platform/server';
import { addMinutes, later, Refusal } from '#platform/shared';
import type { InputOf } from '#platform/shared';
import { medicationRules } from '../rules/contract';
import { ORDER_STATES } from './contract';
import type { checkOrder, OrderState, rejectOrder } from './contract';
import { lockOrder } from './find-orders';
import type { Order } from './find-orders';
import { risksOf } from './risks';
import { tellPrescriber } from './tell-prescriber';
import { endOrder } from './write-order';

const ONE_OFF_MINUTES = 12 * 60;

async function lockIn(work: Work, id: string, state: OrderState): Promise<Order> {
  const { order } = await lockOrder(work, id);
  if (order.state !== state) throw new Refusal(`这条医嘱现在是“${ORDER_STATES[order.state]}”，请刷新`);
  return order;
}

/** A dose whose time has only just passed still falls due. None does from before the order was entered. */
async function firstDueMoment(work: Work, { frequency, startsAt, createTime }: Order): Promise<string> {
  if (frequency === 'st') return later(startsAt, work.now);
  const { overdueMinutes } = await readSettings(work, medicationRules);
  return later(later(startsAt, createTime), addMinutes(work.now, 1 - overdueMinutes));
}

export async function passOrder(work: Work, { id, overrideReason }: InputOf<typeof checkOrder>): Promise<void> {
  const order = await lockIn(work, id, 'unchecked');
  if (!order.isImported && order.createBy === work.actor.username) throw new Refusal('自己开的医嘱要由另一个人核对');
  // An allergy may have been recorded since. Of two orders that repeat each other, the later one answers for it.
  const risks = await risksOf(work, { ...order, writtenBefore: id });
  const unanswered = risks.filter((risk) => !order.overridden?.includes(risk)).join('；');
  if (unanswered && !overrideReason)
    throw new Refusal(`${unanswered}。请退回，或向医生确认后填写理由`, 'overrideReason');
  const dueFrom = await firstDueMoment(work, order);
  await work.update('medOrder', id, {
    dueFrom,
    checkedAt: work.now,
    checkedByName: work.actor.realname,
    ...(order.frequency === 'st' && !order.endsAt && { endsAt: addMinutes(dueFrom, ONE_OFF_MINUTES) }),
    ...(unanswered && {
      overridden: risks.join('；'),
      overrideReason: [order.overrideReason, overrideReason].filter(Boolean).join('；'),
    }),
  });
}

export async function sendOrderBack(work: Work, { id, reason }: InputOf<typeof rejectOrder>): Promise<void> {
  const order = await lockIn(work, id, 'unchecked');
  await endOrder(work, order, work.now, `核对退回：${reason}`);
  await tellPrescriber(work, order, reason);
  if (order.replacesId) work.warn('被它更改的原医嘱不会恢复，请医生重新开立');
}

export async function confirmAfterHospital(work: Work, { id }: { id: string }): Promise<void> {
  await lockIn(work, id, 'held');
  await work.insert('orderResume', { orderId: id });
}
