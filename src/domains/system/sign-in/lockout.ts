import { acrossStations, unconfinedHandle } from '#platform/across-stations';
import type { Work } from '#platform/server';
import { addMinutes, minutesBetween, Refusal } from '#platform/shared';

const TRIES = 5;
const LOCK_MINUTES = 15;

/**
 * Counts a try, or refuses it during a lockout even when the password was right. The count is by
 * account and address, so that a stranger cannot lock a nurse out of the ward phone.
 */
export async function countTry(work: Work, username: string, passed: boolean): Promise<void> {
  const ip = work.actor.ip ?? '';
  const db = unconfinedHandle(work);
  await acrossStations(work).lock('signIn', username);
  await db
    .deleteFrom('signInFailure')
    .where('createTime', '<', addMinutes(work.now, -24 * 60))
    .execute();
  const failures = await db
    .selectFrom('signInFailure')
    .select('createTime')
    .where((eb) => eb.and({ username, ip }))
    .orderBy('id', 'desc')
    .execute();
  const minutesLeft = LOCK_MINUTES - minutesBetween(failures[0]?.createTime ?? work.now, work.now);
  if (failures.length >= TRIES && minutesLeft > 0)
    throw new Refusal(`密码连续输错 ${TRIES} 次，请 ${minutesLeft} 分钟后再试`);
  if (passed || minutesLeft <= 0)
    await db
      .deleteFrom('signInFailure')
      .where((eb) => eb.and({ username, ip }))
      .execute();
  if (!passed) await acrossStations(work).insert('signInFailure', { username, ip });
}

export async function liftLockout(work: Work, username: string): Promise<void> {
  await unconfinedHandle(work).deleteFrom('signInFailure').where('username', '=', username).execute();
}
