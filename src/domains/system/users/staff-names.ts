import { acrossStations } from '#platform/across-stations';
import type { Work } from '#platform/server';
import type { Option } from '#platform/shared';

/** The station's staff who can still sign in. */
export function staffNames(work: Work): Promise<Option[]> {
  return acrossStations(work)
    .db.selectFrom('membership')
    .innerJoin('user', 'user.id', 'membership.userId')
    .select(['user.id as value', 'realname as text'])
    .where('membership.stationId', '=', work.actor.stationId)
    .where('status', '=', '1')
    .orderBy('user.id')
    .execute();
}
