import { createHash, randomBytes } from 'node:crypto';
import { acrossStations, unconfinedHandle } from '#platform/across-stations';
import { recheckSockets, TOKEN_DAYS } from '#platform/server';
import type { Authenticate, Work } from '#platform/server';
import { addMinutes } from '#platform/shared';
import { permissionsOfRoles } from '../users/roles';

/** Only the hash is stored, so a copy of the database signs nobody in. */
const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

export async function openSession(work: Work, userId: string, stationId: string): Promise<string> {
  await unconfinedHandle(work)
    .deleteFrom('session')
    .where('userId', '=', userId)
    .where('expiresAt', '<', work.now)
    .execute();
  const token = randomBytes(32).toString('base64url');
  const expiresAt = addMinutes(work.now, TOKEN_DAYS * 24 * 60);
  await acrossStations(work).insert('session', {
    tokenHash: hashOf(token),
    userId,
    activeStationId: stationId,
    expiresAt,
  });
  return token;
}

export async function endSession(work: Work, token: string): Promise<void> {
  await unconfinedHandle(work).deleteFrom('session').where('tokenHash', '=', hashOf(token)).execute();
  recheckSockets(work);
}

export async function endSessionsOf(work: Work, userId: string): Promise<void> {
  await unconfinedHandle(work).deleteFrom('session').where('userId', '=', userId).execute();
  recheckSockets(work);
}

export const authenticate: Authenticate = async ({ database, registry, clock }, token) => {
  const found = await database.root
    .selectFrom('session')
    .innerJoin('user', 'user.id', 'session.userId')
    .leftJoin('membership', (join) =>
      join.onRef('membership.userId', '=', 'user.id').onRef('membership.stationId', '=', 'session.activeStationId'),
    )
    .select([
      'user.id',
      'username',
      'realname',
      'status',
      'isAdmin',
      'mustChangePassword',
      'roleCodes',
      'activeStationId',
      'expiresAt',
    ])
    .where('tokenHash', '=', hashOf(token))
    .executeTakeFirst();
  if (!found || found.status !== '1' || found.expiresAt <= clock()) return undefined;
  if (!found.isAdmin && found.roleCodes === null) return undefined;
  return {
    userId: found.id,
    username: found.username,
    realname: found.realname,
    stationId: found.activeStationId,
    permissions: found.isAdmin ? 'all' : permissionsOfRoles(registry, found.roleCodes ?? ''),
    mustChangePassword: found.mustChangePassword === 1,
  };
};
