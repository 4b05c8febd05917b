import { findIsolations, leaveAt } from '#domains/home/residents/server';
import { readSettings } from '#platform/server';
import type { Row, Work } from '#platform/server';
import { addMinutes, groupBy, startOfDay } from '#platform/shared';
import { mealRules } from '../catalogues/contract';
import { DIETS, SERVINGS, TEXTURES } from '../catalogues/diets';
import { dishesBetween, mealTypesOf } from '../menus/menus';
import type { MenuDish } from '../menus/menus';
import type { Meal, Tray } from './contract';
import { absenceAt, DEAD, dinersOn, hasStandingMeal, isCovered } from './diners';
import type { Diner } from './diners';
import { fitDishes } from './fit-dishes';
import { priceOf } from './price';
import type { Priced } from './price';

export const servingTime = (day: string, { servedAt }: Row<'mealType'>): string => `${day} ${servedAt}:00`;

type Wanted = Priced & Partial<Pick<Row<'mealOrder'>, 'id' | 'kind' | 'portions' | 'serving' | 'address' | 'remark'>>;

function trayOf(diner: Diner, menu: MenuDish[], wanted: Wanted, notes: string[], isolation: string | null): Tray {
  const { eldersUniqueNo, eldersName, housed } = diner;
  const forGuests = wanted.kind === 'guest';
  const plan = forGuests ? undefined : diner.plan;
  const { diet = 'regular', texture = 'regular', dislikes = null } = plan ?? {};
  const chosen = wanted.serving ?? plan?.serving ?? 'hall';
  // A plan made for the elder's own home does not send a resident's tray there.
  const serving = (chosen === 'home' || (isolation && !forGuests)) && housed ? 'room' : chosen;
  const fitted = fitDishes(menu, { diet, texture, dislikes, allergies: forGuests ? [] : diner.allergies });
  return {
    key: (forGuests && wanted.id) || eldersUniqueNo,
    eldersUniqueNo,
    eldersName,
    forGuests,
    portions: wanted.portions ?? 1,
    route: serving === 'home' ? '上门' : (housed?.floor ?? SERVINGS.hall),
    place:
      serving === 'home'
        ? (wanted.address ?? plan?.address ?? '')
        : [housed?.bed, SERVINGS[serving]].filter(Boolean).join(' '),
    storeId: diner.plan?.storeId ?? null,
    diet: DIETS[diet],
    texture: TEXTURES[texture],
    dishes: fitted.dishes,
    allergies: fitted.allergies,
    dangers: fitted.dangers,
    notes: [...notes, ...fitted.notes, ...(wanted.remark ? [wanted.remark] : [])],
    isolation,
    amountFen: wanted.amountFen,
    subsidyFen: wanted.subsidyFen,
    unplanned: false,
    served: null,
  };
}

/** When each stay was entered that began on this day at an unknown hour. */
async function arrivalsEntered({ db }: Work, day: string): Promise<Map<string, string>> {
  const stays = await db
    .selectFrom('stay')
    .select(['id', 'createTime'])
    .where('careStartsAt', '=', startOfDay(day))
    .execute();
  return new Map(stays.map(({ id, createTime }) => [id, createTime]));
}

/** Every tray of a day, from who will be there, their plans and their orders. Nothing of it is stored until it is served. */
export async function mealsOn(work: Work, day: string, only?: readonly string[]): Promise<Meal[]> {
  const rules = await readSettings(work, mealRules);
  const orders = await work.db
    .selectFrom('mealOrder')
    .selectAll()
    .where('day', '=', day)
    .where('cancelledAt', 'is', null)
    .orderBy('id')
    .execute();
  const served = await work.db
    .selectFrom('mealServed')
    .select(['id', 'mealTypeId', 'eldersUniqueNo', 'orderId', 'delivered', 'reason', 'eaten'])
    .select(['amountFen', 'subsidyFen'])
    .where('day', '=', day)
    .where('undoneAt', 'is', null)
    .execute();
  const packages = await work.db.selectFrom('mealPackage').select(['id', 'priceFen']).execute();
  const diners = await dinersOn(
    work,
    day,
    only ?? [...orders, ...served].map(({ eldersUniqueNo }) => eldersUniqueNo),
    only,
  );
  const dishes = await dishesBetween(work, day);
  const isolationOf = await findIsolations(work, day);
  const enteredAt = await arrivalsEntered(work, day);
  const ordersOf = groupBy(orders, (order) => `${order.mealTypeId} ${order.eldersUniqueNo}`);
  const servedOf = new Map(served.map((row) => [`${row.mealTypeId} ${row.orderId ?? row.eldersUniqueNo}`, row]));

  function standingPrice(diner: Diner, type: Row<'mealType'>): Priced {
    if (isCovered(diner, type, day)) return { amountFen: 0, subsidyFen: 0 };
    const { packageId, serving, subsidised } = diner.plan ?? {};
    const unitFen = packages.find(({ id }) => id === packageId)?.priceFen ?? type.priceFen;
    return priceOf(
      { unitFen, portions: 1, toHome: serving === 'home' && !diner.housed, subsidised: subsidised === 1 },
      rules,
    );
  }

  function mealOf(type: Row<'mealType'>): Meal {
    const at = servingTime(day, type);
    const menu = dishes.filter(({ mealTypeId }) => mealTypeId === type.id);
    const meal: Meal = {
      id: type.id,
      name: type.name,
      servedAt: type.servedAt,
      hasMenu: menu.length > 0,
      closed: addMinutes(at, -60 * rules.cutoffHours) <= work.now,
      trays: [],
      without: [],
    };
    function lay(diner: Diner, wanted: Wanted, notes: string[] = []): void {
      const tray = trayOf(diner, menu, wanted, notes, isolationOf(diner.eldersUniqueNo));
      const done = servedOf.get(`${type.id} ${tray.key}`);
      if (done) {
        const { id, delivered, reason, eaten, amountFen, subsidyFen } = done;
        Object.assign(tray, {
          amountFen,
          subsidyFen,
          served: { id, delivered, reason, eaten },
        } satisfies Partial<Tray>);
      } else if (!wanted.kind && diner.housed && (enteredAt.get(diner.housed.stay.id) ?? '') > at) {
        tray.unplanned = true;
        tray.notes.push('开餐后才办的入住，吃了这一餐再登记');
      }
      meal.trays.push(tray);
    }
    for (const diner of diners) {
      const own = ordersOf.get(`${type.id} ${diner.eldersUniqueNo}`) ?? [];
      const absence = absenceAt(diner, at, work.now);
      const excuse = absence ?? (own.some(({ kind }) => kind === 'skip') ? '退餐' : undefined);
      const wanted = hasStandingMeal(diner, type)
        ? standingPrice(diner, type)
        : own.find(({ kind }) => kind === 'extra');
      const wasServed = servedOf.has(`${type.id} ${diner.eldersUniqueNo}`);
      if (wanted && !excuse)
        lay(diner, wanted, diner.housed && leaveAt(diner.housed.stay, at) ? ['请假中，预计餐前返院'] : []);
      // What was served stays on the round, whatever has been entered since.
      else if (wasServed) lay(diner, { amountFen: 0, subsidyFen: 0 }, [`已登记，但现在记为${excuse ?? '没有订餐'}`]);
      else if (wanted && excuse !== DEAD) meal.without.push(`${diner.eldersName}（${excuse}）`);
      for (const order of own) {
        if (order.kind === 'guest' && (!absence || servedOf.has(`${type.id} ${order.id}`))) lay(diner, order);
      }
    }
    return meal;
  }

  return (await mealTypesOf(work)).map(mealOf);
}
