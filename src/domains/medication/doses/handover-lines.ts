import type { HandoverLine, HandoverScope } from '#domains/staff/server';
import type { Work } from '#platform/server';
import { addMinutes, earlier, timeOf } from '#platform/shared';
import { ORDER_STATES } from '../orders/contract';
import { DOSE_OUTCOMES } from './contract';
import { dosesIn } from './due-doses';

/** Doses that were not given, as-needed ones that were, and orders that give nothing until a nurse acts. */
export async function medicationHandover(work: Work, { shift, elders }: HandoverScope): Promise<HandoverLine[]> {
  const span = { from: shift.startsAt, to: addMinutes(shift.endsAt, -1) };
  const { orders, doses } = await dosesIn(work, span, { elders });
  const ofDoses = doses.flatMap(({ orderId, eldersUniqueNo, dueAt: at, outcome, reason }) => {
    const order = orders.find(({ id }) => id === orderId);
    if (!order || (outcome ? outcome === 'done' && !reason : at > work.now)) return [];
    const result = outcome
      ? `${order.frequency === 'prn' ? '必要时用药' : DOSE_OUTCOMES[outcome]}：${reason}`
      : '还没有记录';
    return { eldersUniqueNo, at, text: `${order.drug}（${timeOf(at)}）${result}` };
  });
  const waiting = orders
    .filter(({ state, createTime }) => (state === 'unchecked' || state === 'held') && createTime < shift.endsAt)
    .map(({ eldersUniqueNo, drug, state }) => ({
      eldersUniqueNo,
      at: earlier(work.now, span.to),
      text: `${drug} 的医嘱${ORDER_STATES[state]}`,
    }));
  return [...ofDoses, ...waiting];
}
