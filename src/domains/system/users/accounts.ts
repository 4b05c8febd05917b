import { acrossStations } from '#platform/across-stations';
import type { Row, Work } from '#platform/server';
import { Refusal } from '#platform/shared';
import { liftLockout } from '../sign-in/lockout';
import { endSessionsOf } from '../sign-in/sessions';

export interface NewAccount {
  username: string;
  realname: string;
  passwordHash: string;
  roleCodes: string;
  mustChange: boolean;
  isAdmin?: boolean;
}

/** Rows name their author by username, and these two are the program's own. */
const RESERVED = ['system', 'anonymous'];

export function findUser(work: Work, username: string): Promise<Row<'user'> | undefined> {
  return acrossStations(work)
    .db.selectFrom('user')
    .selectAll()
    .where('username', '=', username.toLowerCase())
    .executeTakeFirst();
}

export async function createAccount(work: Work, account: NewAccount): Promise<Row<'user'>> {
  const username = account.username.toLowerCase();
  await acrossStations(work).lock('username', username);
  if (RESERVED.includes(username) || (await findUser(work, username)))
    throw new Refusal(`账号 ${username} 已有人使用，请换一个`, 'username');
  const user = await acrossStations(work).insert('user', {
    username,
    realname: account.realname,
    passwordHash: account.passwordHash,
    status: '1',
    isAdmin: account.isAdmin ? 1 : 0,
    mustChangePassword: account.mustChange ? 1 : 0,
    homeStationId: work.actor.stationId,
  });
  if (!account.isAdmin) await work.insert('membership', { userId: user.id, roleCodes: account.roleCodes });
  return user;
}

export async function setPassword(
  work: Work,
  user: Row<'user'>,
  passwordHash: string,
  { mustChange }: { mustChange: boolean },
): Promise<void> {
  await acrossStations(work).update('user', user.id, { passwordHash, mustChangePassword: mustChange ? 1 : 0 });
  await endSessionsOf(work, user.id);
  await liftLockout(work, user.username);
}
