import { listRoutes, route } from '#platform/server';
import type { Route } from '#platform/server';
import { followUpList, recordFollowUp } from './contract';
import { record } from './follow-ups';

export const followUpRoutes: Route[] = [
  route(recordFollowUp, record),
  ...listRoutes(followUpList, (work) =>
    work.db
      .selectFrom('returnVisit')
      .innerJoin('elder', 'elder.eldersUniqueNo', 'returnVisit.eldersUniqueNo')
      .selectAll('returnVisit')
      .select((query) => [
        'eldersName',
        'pinyin',
        'initials',
        'phone',
        query.fn.coalesce('outcome', query.val('due' as const)).as('state'),
      ]),
  ),
];
