import { readSettings } from '#platform/server';
import type { Row, Work } from '#platform/server';
import { addMinutes, Refusal } from '#platform/shared';
import type { InputOf } from '#platform/shared';
import { lockOrder } from '../orders/find-orders';
import type { Order } from '../orders/find-orders';
import { orderedTimes } from '../orders/slots';
import { medicationRules } from '../rules/contract';
import type { witnessDose } from './contract';

/** An as-needed dose has no slot, so its second check lapses. */
const AS_NEEDED_MINUTES = 30;

export function openWitnesses(work: Work, from: string, moment: string): Promise<Row<'doseWitness'>[]> {
  return work.db
    .selectFrom('doseWitness')
    .selectAll()
    .where((eb) =>
      eb.or([
        eb('dueAt', '>=', from),
        eb('dueAt', 'is', null).and('createTime', '>=', addMinutes(moment, -AS_NEEDED_MINUTES)),
      ]),
    )
    .execute();
}

/** The second person signs in their own name, before the dose is given. */
export async function addWitness(work: Work, { orderId, dueAt }: InputOf<typeof witnessDose>): Promise<void> {
  const { order } = await lockOrder(work, orderId);
  const isAsNeeded = order.frequency === 'prn';
  if (!isAsNeeded && (!dueAt || orderedTimes(order, { from: dueAt, to: dueAt }).length === 0))
    throw new Refusal('这条医嘱在这个时间没有要给的药', 'dueAt');
  const { earlyMinutes } = await readSettings(work, medicationRules);
  if (dueAt && dueAt > addMinutes(work.now, earlyMinutes)) throw new Refusal('还没到给药时间，不能提前复核');
  await work.insert('doseWitness', { orderId, dueAt: isAsNeeded ? null : dueAt });
}

/** The name of whoever else checked this dose. Null when it needs nobody. */
export async function requireWitness(work: Work, order: Order, dueAt: string): Promise<string | null> {
  if (!order.highRisk || !(await readSettings(work, medicationRules)).needsWitness) return null;
  const witness = (await openWitnesses(work, dueAt, dueAt)).find(
    (one) => one.orderId === order.id && (one.dueAt ?? dueAt) === dueAt && one.createBy !== work.actor.username,
  );
  if (!witness) throw new Refusal(`${order.drug} 是高警示药品，要先由另一位护士或医生用自己的账号复核`);
  return witness.createByName;
}
