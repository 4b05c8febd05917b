import type { Runner } from '#platform/server';
import { Refusal } from '#platform/shared';
import type { InputOf } from '#platform/shared';
import { findUser, setPassword } from '../users/accounts';
import type { updatePassword } from './contract';
import { countTry } from './lockout';
import { checkStrength, decodePassword, hashPassword, matchesPassword } from './passwords';

export async function changeOwnPassword(runner: Runner, input: InputOf<typeof updatePassword>): Promise<null> {
  const old = decodePassword(input.oldpassword, input.encoding);
  const chosen = decodePassword(input.password, input.encoding);
  if (input.password !== input.confirmpassword) throw new Refusal('两次输入的密码不一样！', 'confirmpassword');
  if (chosen === old) throw new Refusal('新密码不能和旧密码相同', 'password');
  checkStrength(chosen);

  const { username } = runner.actor;
  const user = await runner.read((work) => findUser(work, username));
  const matches = await matchesPassword(user?.passwordHash, old);
  await runner.write((work) => countTry(work, username, matches));
  if (!user || !matches) throw new Refusal('旧密码不对', 'oldpassword');
  const passwordHash = await hashPassword(chosen);
  await runner.write((work) => setPassword(work, user, passwordHash, { mustChange: false }));
  return null;
}
