import type { HealthSignal } from '#domains/residents/server';
import type { Work } from '#platform/server';
import { addDays } from '#platform/shared';

const DAYS = 3;
const WORTH_A_LOOK = 3;

export async function refusedCare(work: Work): Promise<HealthSignal[]> {
  const counts = await work.db
    .selectFrom('careRecord as record')
    .leftJoin('careRecord as later', (join) =>
      join
        .onRef('later.eldersUniqueNo', '=', 'record.eldersUniqueNo')
        .onRef('later.projectId', '=', 'record.projectId')
        .onRef('later.dueAt', '=', 'record.dueAt')
        .onRef('later.sequence', '>', 'record.sequence'),
    )
    .select((eb) => ['record.eldersUniqueNo', eb.fn.count<number>('record.dueAt').distinct().as('times')])
    .where('record.dueAt', '>=', addDays(work.today, 1 - DAYS))
    .where('record.outcome', '=', 'refused')
    .where('later.id', 'is', null)
    .groupBy('record.eldersUniqueNo')
    .execute();
  return counts
    .filter(({ times }) => times >= WORTH_A_LOOK)
    .map(({ eldersUniqueNo, times }) => ({ eldersUniqueNo, points: 1, reason: `近 ${DAYS} 天拒绝护理 ${times} 次` }));
}
