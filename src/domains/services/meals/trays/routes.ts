import { who } from '#domains/home/residents/server';
import { listRoutes, route } from '#platform/server';
import type { Route, Work } from '#platform/server';
import type { InputOf } from '#platform/shared';
import {
  deliveryRound,
  kitchenCount,
  kitchenTallies,
  noteEaten,
  servedList,
  serveTrays,
  undoServing,
} from './contract';
import type { Meal } from './contract';
import { mealsOn } from './meals-on';
import { recordEaten, serve, undo } from './serve';
import { tallyMeal } from './tallies';

/** Whoever has no kitchen in their plan eats from the first. */
async function mealsOfStore(work: Work, { day, storeId }: InputOf<typeof kitchenCount>): Promise<Meal[]> {
  const meals = await mealsOn(work, day);
  if (!storeId) return meals;
  const first = await work.db.selectFrom('mealStore').select('id').orderBy('id').executeTakeFirst();
  return meals.map((meal) => ({
    ...meal,
    trays: meal.trays.filter((tray) => (tray.storeId ?? first?.id) === storeId),
  }));
}

const mealsToCook = async (work: Work, input: InputOf<typeof kitchenCount>): Promise<Meal[]> =>
  (await mealsOfStore(work, input)).map((meal) => ({ ...meal, trays: meal.trays.filter((tray) => !tray.unplanned) }));

export const trayRoutes: Route[] = [
  route(kitchenCount, mealsToCook),
  route(kitchenTallies, async (work, input) => (await mealsToCook(work, input)).map(tallyMeal)),
  route(deliveryRound, mealsOfStore),
  route(serveTrays, serve),
  route(noteEaten, recordEaten),
  route(undoServing, undo),
  ...listRoutes(servedList, (work) =>
    work.db
      .selectFrom('mealServed')
      .innerJoin(who(work), 'who.eldersUniqueNo', 'mealServed.eldersUniqueNo')
      .selectAll('who')
      .select([
        'mealServed.id',
        'day',
        'mealTypeId',
        'delivered',
        'eaten',
        'reason',
        'amountFen',
        'subsidyFen',
        'createByName',
        'createTime',
      ])
      .where('undoneAt', 'is', null),
  ),
];
