// oxlint-disable typescript/explicit-function-return-type -- a query builder's type is its column list
import { who } from '#domains/residents/server';
import { joinedText } from '#platform/server';
import type { Work } from '#platform/server';
import { addDays } from '#platform/shared';
import { SOON_DAYS } from './contract';
import type { DueState } from './contract';
import { dayKey, KEYS_PER_MONTH, lastKeyOn } from './due-days';

/** Everyone who is staying or about to, against every scale that is repeated. */
export function scheduleRows(work: Work) {
  const latest = work.db
    .selectFrom('assessment')
    .select(({ fn }) => ['eldersUniqueNo', 'scaleId', fn.max('sequence').as('sequence')])
    .where('status', '=', 'finished')
    .groupBy(['eldersUniqueNo', 'scaleId']);
  return work.db
    .selectFrom('stay')
    .innerJoin(who(work), 'who.eldersUniqueNo', 'stay.eldersUniqueNo')
    .where('stay.calledOffAt', 'is', null)
    .innerJoin('scale', (join) => join.on('scale.repeatMonths', 'is not', null).on('scale.retired', '=', 0))
    .leftJoin(latest.as('latest'), (join) =>
      join.onRef('latest.eldersUniqueNo', '=', 'stay.eldersUniqueNo').onRef('latest.scaleId', '=', 'scale.id'),
    )
    .leftJoin('assessment as last', (join) =>
      join.onRef('last.eldersUniqueNo', '=', 'stay.eldersUniqueNo').onRef('last.sequence', '=', 'latest.sequence'),
    )
    .selectAll('who')
    .select(['scale.id as scaleId', 'checkInDate', 'last.finishedAt as lastAt', 'last.resultText'])
    .select((eb) => {
      const due = eb('last.finishedKey', '+', eb('scale.repeatMonths', '*', KEYS_PER_MONTH));
      const draft = eb
        .selectFrom('assessment as draft')
        .select('draft.createByName')
        .whereRef('draft.eldersUniqueNo', '=', 'stay.eldersUniqueNo')
        .whereRef('draft.scaleId', '=', 'scale.id')
        .where('draft.status', '=', 'draft');
      const state = eb
        .case()
        .when('last.id', 'is', null)
        .then('never')
        .when(due, '<', dayKey(work.today))
        .then('overdue')
        .when(due, '<=', lastKeyOn(addDays(work.today, SOON_DAYS)))
        .then('soon')
        .else('later')
        .end();
      return [
        joinedText('-', [eb.ref('stay.id'), eb.ref('scale.id')]).as('id'),
        eb.fn.coalesce(due, eb.lit(0)).as('dueKey'),
        state.$castTo<DueState>().as('state'),
        draft.as('draftBy'),
      ];
    })
    .where((eb) => eb('careEndsAt', 'is', null).or('careEndsAt', '>', work.now));
}
