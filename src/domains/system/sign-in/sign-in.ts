import type { Runner } from '#platform/server';
import { Refusal } from '#platform/shared';
import { findUser } from '../users/accounts';
import type { Login } from './contract';
import { countTry } from './lockout';
import { matchesPassword } from './passwords';
import { logIn } from './user-info';

export async function signIn(runner: Runner, typedName: string, password: string): Promise<Login> {
  const username = typedName.toLowerCase();
  const known = await runner.read((work) => findUser(work, username));
  const matches = await matchesPassword(known?.passwordHash, password);

  // A wrong password must be committed as a try, so it is refused only after the transaction.
  const login = await runner.write(async (work) => {
    await countTry(work, username, matches);
    const user = await findUser(work, username);
    if (!matches || !user || user.passwordHash !== known?.passwordHash) return undefined;
    return logIn(work, user);
  });
  if (!login) throw new Refusal('用户名或密码错误');
  return login;
}
