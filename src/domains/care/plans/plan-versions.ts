import type { Work } from '#platform/server';
import { groupBy } from '#platform/shared';
import type { Plan } from './contract';

/** Each stay's versions, in the order they were entered. */
export async function plansByStay(work: Work, stayIds: string[]): Promise<Map<string, Plan[]>> {
  if (stayIds.length === 0) return new Map();
  const versions = work.db.selectFrom('carePlan').where('stayId', 'in', stayIds);
  const plans = await versions
    .select(['id', 'stayId', 'effectiveAt', 'remark', 'createByName'])
    .orderBy('id')
    .execute();
  if (plans.length === 0) return new Map();
  const items = await work.db
    .selectFrom('carePlanItem')
    .innerJoin('careProject', 'careProject.id', 'carePlanItem.projectId')
    .select(['planId', 'projectId', 'name as projectName', 'carePlanItem.times', 'carePlanItem.weekdays'])
    .where(
      'planId',
      'in',
      plans.map(({ id }) => id),
    )
    .orderBy('carePlanItem.id')
    .execute();
  const itemsByPlan = groupBy(items, (item) => item.planId);
  return groupBy(
    plans.map((plan) => ({ ...plan, items: itemsByPlan.get(plan.id) ?? [] })),
    (plan) => plan.stayId,
  );
}

export async function latestPlan(work: Work, stayId: string): Promise<Plan | undefined> {
  return (await plansByStay(work, [stayId])).get(stayId)?.at(-1);
}
