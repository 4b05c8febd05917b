// oxlint-disable typescript/explicit-function-return-type -- a query builder's type is its column list
import { isPresent, leaveAt, loadTimelines, who } from '#domains/residents/server';
import type { Work } from '#platform/server';
import { addDays, endOfDay, groupBy, Refusal, startOfDay } from '#platform/shared';
import type { Outcome, Slot } from '../tasks/contract';
import { USUAL_DAYS } from './contract';

/** The record that stands for each slot. Stored rows only: no plan is consulted. */
export function recordRows(work: Work, { from, to }: { from: string | null; to: string | null }) {
  const lastDay = to ?? addDays(work.today, 1);
  const firstDay = from ?? addDays(to ?? work.today, 1 - USUAL_DAYS);
  if (firstDay > lastDay) throw new Refusal('开始日期不能晚于结束日期', 'from');
  return work.db
    .selectFrom('careRecord as record')
    .innerJoin(who(work), 'who.eldersUniqueNo', 'record.eldersUniqueNo')
    .innerJoin('careProject', 'careProject.id', 'record.projectId')
    .selectAll('who')
    .select(['record.id', 'dueAt', 'careProject.name as projectName', 'shiftName', 'doneAt', 'reason', 'automatic'])
    .select((eb) => ['record.createByName', 'record.createTime', eb.ref('outcome').$castTo<Outcome>().as('outcome')])
    .where((eb) => eb.between('dueAt', startOfDay(firstDay), endOfDay(lastDay)))
    .where('outcome', 'is not', null)
    .where((eb) =>
      eb.not(
        eb.exists(
          eb
            .selectFrom('careRecord as newer')
            .select('newer.id')
            .whereRef('newer.eldersUniqueNo', '=', 'record.eldersUniqueNo')
            .whereRef('newer.dueAt', '=', 'record.dueAt')
            .whereRef('newer.projectId', '=', 'record.projectId')
            .whereRef('newer.sequence', '>', 'record.sequence'),
        ),
      ),
    );
}

/** Flags a record that a leave or a discharge, entered later, contradicts. */
export async function withConflicts<Row extends Omit<Slot, 'projectId'>>(
  work: Work,
  rows: Row[],
): Promise<(Row & { conflict: string | null })[]> {
  const elders = [...new Set(rows.map((row) => row.eldersUniqueNo))];
  const stays = groupBy(await loadTimelines(work, { elders }), (stay) => stay.eldersUniqueNo);
  return rows.map((row) => {
    const own = stays.get(row.eldersUniqueNo) ?? [];
    if (own.some((stay) => isPresent(stay, row.dueAt))) return { ...row, conflict: null };
    return { ...row, conflict: own.some((stay) => leaveAt(stay, row.dueAt)) ? '长者此时在请假' : '长者此时不在住' };
  });
}
