// oxlint-disable typescript/explicit-function-return-type -- a query builder's type is its column list
import { lockElder } from '#domains/residents/server';
import type { Row, Work } from '#platform/server';
import { Refusal } from '#platform/shared';
import { VISIT_STATES } from './contract';
import type { VisitState } from './contract';

export const visitRows = (work: Work) =>
  work.db
    .selectFrom('homeVisit')
    .innerJoin('elder', 'elder.eldersUniqueNo', 'homeVisit.eldersUniqueNo')
    .innerJoin('homeClient', 'homeClient.eldersUniqueNo', 'homeVisit.eldersUniqueNo')
    .leftJoin('homeWorker', 'homeWorker.id', 'homeVisit.workerId')
    .leftJoin('homePackage', 'homePackage.id', 'homeVisit.packageId')
    .selectAll('homeVisit')
    .select([
      'eldersName',
      'pinyin',
      'initials',
      'address',
      'homeWorker.name as workerName',
      'homePackage.name as packageName',
    ]);

/** Refuses a step out of turn. */
export async function lockVisit(work: Work, id: string, step: string, from: VisitState[]): Promise<Row<'homeVisit'>> {
  await lockElder(work, (await work.get('homeVisit', id)).eldersUniqueNo);
  const visit = await work.get('homeVisit', id);
  if (!from.includes(visit.state)) throw new Refusal(`这一单${VISIT_STATES[visit.state]}，不能${step}`);
  return visit;
}
