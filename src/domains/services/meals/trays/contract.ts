import { z } from 'zod';
import { whoColumns } from '#domains/home/residents/shared';
import { authorColumns, call, field, listCall } from '#platform/shared';
import type { Screen } from '#platform/shared';
import { mealStores } from '../catalogues/contract';
import { TEXTURES } from '../catalogues/diets';
import { mealTypeSchema, ofMeal } from '../menus/contract';
import { serveMeals, viewCounts } from '../permissions';

export const EATEN = { all: '吃完', half: '一半', little: '几口', none: '没吃' };
export type Eaten = keyof typeof EATEN;

const eaten = field.choice('进食量', EATEN, { filter: true, tones: { little: 'orange', none: 'red' } });

const tray = z.object({
  /** The elder's number, or for guests the order's id. */
  key: z.string(),
  eldersUniqueNo: z.string(),
  eldersName: z.string(),
  forGuests: z.boolean(),
  portions: z.int(),
  /** A floor, or 上门. */
  route: z.string(),
  place: z.string(),
  storeId: z.string().nullable(),
  diet: z.string(),
  texture: z.string(),
  dishes: z.array(z.string()),
  /** As recorded, whether or not a dish matches: the cook knows ingredients that the menu does not. */
  allergies: z.array(z.string()),
  /** Dishes that must not reach this elder, each with why. */
  dangers: z.array(z.string()),
  notes: z.array(z.string()),
  isolation: z.string().nullable(),
  amountFen: z.int(),
  subsidyFen: z.int(),
  /** Her arrival was entered after this meal's time. The tray counts only once it is recorded. */
  unplanned: z.boolean(),
  served: z
    .object({
      id: z.string(),
      delivered: z.literal([0, 1]),
      reason: z.string().nullable(),
      eaten: eaten.schema.nullable(),
    })
    .nullable(),
});

export type Tray = z.output<typeof tray>;

const meal = mealTypeSchema.extend({
  hasMenu: z.boolean(),
  closed: z.boolean(),
  trays: z.array(tray),
  /** Residents who get no tray, each with why. */
  without: z.array(z.string()),
});

export type Meal = z.output<typeof meal>;

const mealTally = meal.omit({ trays: true }).extend({
  portions: z.int(),
  tallies: z.array(z.object({ title: z.string(), rows: z.array(z.object({ name: z.string(), portions: z.int() })) })),
  /** The trays that the cook must see to one by one. */
  special: z.array(tray),
});

export type MealTally = z.output<typeof mealTally>;

const dayOfMeals = {
  fields: { day: field.day('日期'), storeId: field.reference('食堂', mealStores.reference).optional() },
  result: z.array(meal),
};

export const kitchenCount = call.get('/meal/tray/count', {
  title: '一天要备的餐',
  permission: viewCounts,
  ...dayOfMeals,
});
export const kitchenTallies = call.get('/meal/tray/tallies', {
  title: '一天要备的份数',
  permission: viewCounts,
  fields: dayOfMeals.fields,
  result: z.array(mealTally),
});
export const deliveryRound = call.get('/meal/tray/round', {
  title: '一天要送的餐',
  permission: serveMeals,
  ...dayOfMeals,
});

export const serveTrays = call.post('/meal/tray/serve', {
  title: '登记送餐',
  permission: serveMeals,
  fields: {
    ...ofMeal,
    keys: field.longText('哪几份', { max: 30_000, show: 'internal' }),
    delivered: field.flag('已送达').default(1),
    reason: field.text('没送到的原因').optional(),
    eaten: eaten.optional(),
    requestId: field.requestId(),
  },
  result: z.null(),
});

const id = field.id('mealServed', '送餐');

export const noteEaten = call.put('/meal/tray/eaten', {
  title: '登记进食量',
  permission: serveMeals,
  fields: { id, eaten },
  result: z.null(),
});
export const undoServing = call.post('/meal/tray/undo', {
  title: '撤销送餐',
  permission: serveMeals,
  fields: { id },
  result: z.null(),
});

export const servedList = listCall('/meal/served', {
  title: '送餐记录',
  permission: serveMeals,
  columns: {
    ...ofMeal,
    ...whoColumns,
    delivered: field.flag('已送达', { filter: true }),
    eaten: eaten.optional(),
    reason: field.text('没送到的原因').optional(),
    amountFen: field.amount('收费'),
    subsidyFen: field.amount('补贴'),
    ...authorColumns,
  },
  sort: { column: 'createTime', order: 'desc' },
});

export const isAwaited = ({ served, unplanned }: Tray): boolean => !served && !unplanned;

export const dietOf = ({ diet, texture }: Tray): string => (texture === TEXTURES.regular ? diet : `${diet}·${texture}`);

export const mealCountScreen: Screen = {
  group: '膳食',
  order: 30,
  title: '备餐统计',
  path: '/meals/count',
  component: 'meals/count',
  permission: viewCounts,
};

export const mealDeliveryScreen: Screen = {
  group: '膳食',
  order: 40,
  title: '送餐管理',
  path: '/meals/delivery',
  component: 'meals/delivery',
  permission: serveMeals,
};
