import { homeFigures, homeTodos } from '#domains/foundation/organisation/server';
import type { TodoSource } from '#domains/foundation/organisation/server';
import type { FigureSource, Work } from '#platform/server';
import { addDays, addMinutes, sumOf } from '#platform/shared';
import { mealMenusScreen } from './menus/contract';
import { readWeek } from './menus/menus';
import { isAwaited, mealCountScreen, mealDeliveryScreen } from './trays/contract';
import { mealsOn } from './trays/meals-on';
import { portionsOf } from './trays/tallies';

const LATE_MINUTES = 120;

/** Those of today's meals whose time came at least so many minutes ago. */
const servedBy = <Meal extends { servedAt: string }>({ today, now }: Work, meals: Meal[], minutes: number): Meal[] =>
  meals.filter(({ servedAt }) => addMinutes(`${today} ${servedAt}:00`, minutes) <= now);

const namesOf = (meals: { name: string }[]): string => meals.map(({ name }) => name).join('、');

const tomorrowsMeals = async (work: Work): ReturnType<typeof mealsOn> =>
  (await mealsOn(work, addDays(work.today, 1))).filter(({ trays }) => trays.length > 0);

const portionsFigure: FigureSource = {
  name: 'portions',
  screen: mealCountScreen,
  async load(work) {
    const meals = await tomorrowsMeals(work);
    return {
      title: '明天备餐',
      definition: '明天各餐的份数之和，已减去请假、退住和退餐，加上客餐，各食堂合计。',
      value: sumOf(meals, ({ trays }) => portionsOf(trays)),
      unit: '份',
      note: meals.map(({ name, trays }) => `${name} ${portionsOf(trays)}`).join('，') || '没有人用餐',
    };
  },
};

const toDeliver: TodoSource = {
  screen: mealDeliveryScreen,
  async load(work) {
    const meals = (await mealsOn(work, work.today))
      .map((meal) => ({ ...meal, left: portionsOf(meal.trays.filter(isAwaited)) }))
      .filter(({ left }) => left > 0);
    const counted = (some: typeof meals): { count: number; note: string } => ({
      count: sumOf(some, ({ left }) => left),
      note: some.map(({ name, left }) => `${name} ${left} 份`).join('，'),
    });
    const due = servedBy(work, meals, 0);
    if (due.length === 0) return [{ title: '送餐', unit: '份', urgency: 'ahead', ...counted(meals) }];
    const late = { title: '没有登记送达的餐', ...counted(servedBy(work, meals, LATE_MINUTES)) };
    return [{ title: '到点还没送的餐', unit: '份', urgency: 'today', verb: '去送餐', ...counted(due), late }];
  },
};

const inTheKitchen: TodoSource = {
  screen: mealMenusScreen,
  for: mealCountScreen.permission,
  async load(work) {
    const { meals, mealTypes } = await readWeek(work, { day: work.today });
    const lacking = mealTypes.filter(({ id }) =>
      meals.some(({ day, mealTypeId, sampled }) => day === work.today && mealTypeId === id && !sampled),
    );
    const counted = (some: { name: string }[]): { count: number; note: string } => ({
      count: some.length,
      note: namesOf(some),
    });
    const due = servedBy(work, lacking, 0);
    const late = { title: '没有留样的餐', ...counted(servedBy(work, lacking, LATE_MINUTES)) };
    const unplanned = (await tomorrowsMeals(work)).filter(({ hasMenu }) => !hasMenu);
    return [
      due.length > 0
        ? { title: '今天还没留样', unit: '餐', urgency: 'now', verb: '去留样', ...counted(due), late }
        : { title: '留样', unit: '餐', urgency: 'ahead', ...counted(lacking) },
      { title: '明天还没排菜', unit: '餐', urgency: 'today', verb: '去排菜', ...counted(unplanned) },
    ];
  },
};

export const mealFigures = [
  homeTodos.fill({ order: 56, sources: [inTheKitchen, toDeliver] }),
  homeFigures.fill({ order: 80, source: portionsFigure, for: [mealCountScreen.permission] }),
];
