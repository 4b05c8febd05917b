import { issueExtras, reverseCharge } from '#domains/finance/server';
import { callOffStay, lockElder, staysOf } from '#domains/residents/server';
import type { Work } from '#platform/server';
import { dayOf, FOREVER, Refusal } from '#platform/shared';
import type { InputOf } from '#platform/shared';
import { firstCostSource } from './complete-admission';
import { MAX_FIRST_COSTS } from './contract';
import type { callOffAdmission } from './contract';

/** For someone who will not come after all, or was entered by mistake today. What they paid becomes refundable. */
export async function callOff(work: Work, { eldersUniqueNo, reason }: InputOf<typeof callOffAdmission>): Promise<void> {
  const { eldersName } = await lockElder(work, eldersUniqueNo);
  const [stay] = await staysOf(work, eldersUniqueNo);
  if (!stay || stay.checkOutDate) throw new Refusal(`${eldersName}没有可以取消的入住`);
  if (stay.trialUntil === FOREVER) throw new Refusal('试住请到“试住申请”里取消');
  const cared = await work.db
    .selectFrom('careRecord')
    .select('id')
    .where('eldersUniqueNo', '=', eldersUniqueNo)
    .where('dueAt', '>=', stay.careStartsAt)
    .where('automatic', '=', 0)
    .executeTakeFirst();
  const hasBegun = stay.checkInDate < work.today && dayOf(stay.createTime) < work.today;
  if (cared || hasBegun) throw new Refusal(`${eldersName}已经住进来了，请办理退住`);

  for (let index = 0; index < MAX_FIRST_COSTS; index++)
    await reverseCharge(work, firstCostSource(stay.id, index), '取消入住');
  await callOffStay(work, stay, reason);
  // Takes back any month that was issued in advance.
  await issueExtras(work, eldersUniqueNo);
}
