import { acrossStations } from '#platform/across-stations';
import type { Work } from '#platform/server';
import { roleNames } from '../users/roles';
import type { UserInfo } from './contract';

export async function describeUser(work: Work, userId: string, stationId: string): Promise<UserInfo> {
  const everywhere = acrossStations(work);
  const user = await everywhere.get('user', userId);
  const station = await everywhere.get('station', stationId);
  const membership = await everywhere.db
    .selectFrom('membership')
    .select('roleCodes')
    .where((eb) => eb.and({ userId, stationId }))
    .executeTakeFirst();
  return {
    id: user.id,
    username: user.username,
    realname: user.realname,
    roleNames: user.isAdmin ? ['管理员'] : roleNames(membership?.roleCodes ?? ''),
    isAdmin: user.isAdmin === 1,
    mustChangePassword: user.mustChangePassword === 1,
    stationId,
    stationName: station.companyName,
    inDemo: station.isDemo === 1,
  };
}
