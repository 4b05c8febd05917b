import { acrossStations } from '#platform/across-stations';
import { listRoutes, registryOf, route, stagedRoute } from '#platform/server';
import type { Route, Row, Work } from '#platform/server';
import { Refusal } from '#platform/shared';
import type { InputOf } from '#platform/shared';
import { checkStrength, decodePassword, hashPassword } from '../sign-in/passwords';
import { endSessionsOf } from '../sign-in/sessions';
import { createAccount, findUser, setPassword } from './accounts';
import { addUser, editUser, resetPassword, staffOptions, userList } from './contract';
import { permissionsOfRoles } from './roles';
import { staffNames } from './staff-names';

/** Nobody grants more than they hold, or takes over an account that holds more. */
function checkWithinOwnRights(work: Work, roleCodes: string): void {
  const own = work.actor.permissions;
  if (own !== 'all' && [...permissionsOfRoles(registryOf(work), roleCodes)].some((action) => !own.has(action))) {
    throw new Refusal('不能管理或授予比自己权限更大的角色', 'roleCodes');
  }
}

async function managedMembership(work: Work, userId: string): Promise<Row<'membership'>> {
  const membership = await work.db.selectFrom('membership').selectAll().where('userId', '=', userId).executeTakeFirst();
  if (!membership) throw new Refusal('本站院没有这个账号');
  checkWithinOwnRights(work, membership.roleCodes);
  return membership;
}

function hashChosen({ password, encoding }: InputOf<typeof resetPassword>): Promise<string> {
  const plain = decodePassword(password, encoding);
  checkStrength(plain);
  return hashPassword(plain);
}

async function changeUser(work: Work, { id, version, roleCodes, ...profile }: InputOf<typeof editUser>): Promise<void> {
  const membership = await managedMembership(work, id);
  const changesRoles = roleCodes !== undefined && roleCodes !== membership.roleCodes;
  if (id === work.actor.userId && (changesRoles || profile.status === '2'))
    throw new Refusal('不能冻结自己或修改自己的角色');
  await acrossStations(work).update('user', id, profile, version);
  if (changesRoles) {
    checkWithinOwnRights(work, roleCodes);
    await work.update('membership', membership.id, { roleCodes });
  }
  if (profile.status === '2') await endSessionsOf(work, id);
}

export const userRoutes: Route[] = [
  ...listRoutes(userList, (work) =>
    acrossStations(work)
      .db.selectFrom('membership')
      .innerJoin('user', 'user.id', 'membership.userId')
      .select(['user.id', 'username', 'realname', 'roleCodes', 'status', 'user.createTime', 'user.version'])
      .where('membership.stationId', '=', work.actor.stationId),
  ),
  stagedRoute(addUser, async (runner, input) => {
    const passwordHash = await hashChosen(input);
    return runner.write(async (work) => {
      checkWithinOwnRights(work, input.roleCodes);
      const { id } = await createAccount(work, { ...input, passwordHash, mustChange: true });
      return { id };
    });
  }),
  route(staffOptions, staffNames),
  route(editUser, changeUser),
  stagedRoute(resetPassword, async (runner, input) => {
    const passwordHash = await hashChosen(input);
    await runner.write(async (work) => {
      const user = await findUser(work, input.username);
      await managedMembership(work, user?.id ?? '');
      if (user) await setPassword(work, user, passwordHash, { mustChange: true });
    });
    return null;
  }),
];
