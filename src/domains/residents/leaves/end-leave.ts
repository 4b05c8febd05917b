import { checkHappened } from '#platform/server';
import type { Row, Work } from '#platform/server';
import { Refusal } from '#platform/shared';
import type { InputOf } from '#platform/shared';
import { lockElder } from '../elders/find-elder';
import type { returnFromLeave } from './contract';
import { placeLeave } from './place-leave';

export async function endLeave(
  work: Work,
  { eldersUniqueNo, returnedAt }: InputOf<typeof returnFromLeave>,
): Promise<Row<'leave'>> {
  checkHappened(work, returnedAt, '返院时间', 'returnedAt');
  const elder = await lockElder(work, eldersUniqueNo);
  // A discharge that is still to come has closed the leave in advance.
  const leave = await work.db
    .selectFrom('leave')
    .selectAll()
    .where('eldersUniqueNo', '=', eldersUniqueNo)
    .where((eb) => eb('returnedAt', 'is', null).or('returnedAt', '>', work.now))
    .orderBy('leftAt')
    .executeTakeFirst();
  if (!leave) throw new Refusal(`${elder.eldersName}没有尚未返院的请假`, 'eldersUniqueNo');
  return work.update('leave', leave.id, await placeLeave(work, elder, { ...leave, returnedAt }));
}
