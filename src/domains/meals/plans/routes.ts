import { elderDetails, lockElder } from '#domains/residents/server';
import { listRoutes, route } from '#platform/server';
import type { Route, Work } from '#platform/server';
import { Refusal } from '#platform/shared';
import type { InputOf } from '#platform/shared';
import type { Diet, Serving, Texture } from '../catalogues/diets';
import { planList, savePlan } from './contract';
import { plansOn } from './plans-on';

export async function writePlan(work: Work, input: InputOf<typeof savePlan>): Promise<void> {
  const fromDate = input.fromDate ?? work.today;
  if (fromDate < work.today) throw new Refusal('膳食计划不能改过去的日子', 'fromDate');
  if (input.serving === 'home' && !input.address) throw new Refusal('送餐上门要填写地址', 'address');
  await lockElder(work, input.eldersUniqueNo);
  await work.insert('dietPlan', { ...input, fromDate });
  const later = await work.db
    .selectFrom('dietPlan')
    .select('fromDate')
    .where('eldersUniqueNo', '=', input.eldersUniqueNo)
    .where('fromDate', '>', fromDate)
    .orderBy('fromDate')
    .executeTakeFirst();
  if (later) work.warn(`${later.fromDate} 起另有一份早先定好的计划，到时会取代这一份`);
}

export const planRoutes: Route[] = [
  route(savePlan, writePlan),
  ...listRoutes(planList, (work) =>
    work.db
      .selectFrom(elderDetails(work).as('elder'))
      .leftJoin(plansOn(work, work.today).as('plan'), 'plan.eldersUniqueNo', 'elder.eldersUniqueNo')
      .select(['elder.id', 'elder.eldersUniqueNo', 'eldersName', 'bed', 'pinyin', 'initials', 'allergies'])
      .select(['dislikes', 'address', 'mealTypeIds', 'packageId', 'storeId', 'fromDate'])
      .select((query) => [
        query.fn.coalesce('diet', query.val<Diet>('regular')).as('diet'),
        query.fn.coalesce('texture', query.val<Texture>('regular')).as('texture'),
        query.fn.coalesce('serving', query.val<Serving>('hall')).as('serving'),
        query.fn.coalesce('subsidised', query.lit(0)).as('subsidised'),
        query
          .selectFrom('dietPlan as coming')
          .select((eb) => eb.fn.min('coming.fromDate').as('day'))
          .whereRef('coming.eldersUniqueNo', '=', 'elder.eldersUniqueNo')
          .where('coming.fromDate', '>', work.today)
          .as('nextFrom'),
      ])
      .where((eb) =>
        eb.or([
          eb('state', 'in', ['present', 'away', 'expected']),
          eb.and([
            eb('state', '<>', 'deceased'),
            eb(
              'elder.eldersUniqueNo',
              'in',
              eb.selectFrom('dietPlan').select('dietPlan.eldersUniqueNo').where('dietPlan.mealTypeIds', 'is not', null),
            ),
          ]),
        ]),
      ),
  ),
];
