import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { addDays, sumOf } from '#platform/shared';
import { findFaults, useServer } from '#testing';
import { watchlist } from '../../care/vitals/watchlist/contract';
import { homeSummary } from '../../office/insight/home/contract';
import { dishCategories, dishes, mealPackages, mealRules, mealTypes } from './catalogues/contract';
import {
  copyWeek,
  disposeDueSamples,
  disposeSample,
  keepSamples,
  sampleList,
  setMenu,
  weekMenu,
} from './menus/contract';
import { cancelOrder, orderList, placeOrder } from './orders/contract';
import { planList, savePlan } from './plans/contract';
import { deliveryRound, kitchenCount, kitchenTallies, serveTrays, undoServing } from './trays/contract';

const server = useServer();
const DAY = '2026-05-16';
let station, director, cook, nurse, wang, types, lunch;
let requests = 0;

const once = (input) => ({ ...input, requestId: `r${++requests}` });
const ask = async (path, input) => expect((await director.http('POST', path, input)).json().message).toBe('操作成功！');
const lunchOn = async (day = DAY) => (await cook.call(kitchenCount, { day }))[1];
const portions = async (day = DAY) => (await cook.call(kitchenTallies, { day })).map(({ portions }) => portions);
const charges = async () =>
  (
    await station.write((work) => work.db.selectFrom('charge').select(['title', 'amountFen']).orderBy('id').execute())
  ).map(Object.values);

beforeEach(async () => {
  server.now = '2026-05-15 09:00:00';
  station = await server.newStation();
  [director, cook, nurse, wang] = [
    station.as('director'),
    station.as('cook'),
    station.as('nurse'),
    await station.resident(),
  ];
  types = (await cook.call(mealTypes.options)).map(({ value }) => value);
  lunch = { day: DAY, mealTypeId: types[1] };
  await director.call(mealTypes.edit, { id: types[1], priceFen: 1500 });
  const [{ value: categoryId }] = await cook.call(dishCategories.options);
  const ids = [];
  for (const dish of [
    { name: '虾仁', allergens: 'shellfish', diets: 'regular,diabetic', textures: 'regular,pureed' },
    { name: '排骨', diets: 'regular,diabetic' },
    { name: '甜羹', ingredients: '芒果、西米', textures: 'regular,pureed' },
    { name: '青菜', diets: 'regular,diabetic', textures: 'regular,pureed' },
  ])
    ids.push((await cook.call(dishes.add, { ...dish, categoryId })).id);
  await cook.call(setMenu, { ...lunch, dishIds: ids.join() });
});

test.each(['1-101-1', '99-101-1'])(
  'someone who leaves and is admitted to %s on one day has each meal once',
  async (bed) => {
    await ask('/elders/stay/discharge', { eldersUniqueNo: wang, date: DAY, time: '10:00', reason: '改签合同' });
    await ask('/elders/stay/admit', { eldersUniqueNo: wang, date: DAY, bedId: await station.bed(bed) });
    expect(await portions()).toEqual([1, 1, 1]);
  },
);

test('a meal before an admission was entered is not awaited, and counts once it is recorded', async () => {
  server.now = `${DAY} 09:00:00`;
  const li = await station.elder('李四');
  await ask('/elders/stay/admit', { eldersUniqueNo: li, date: DAY, bedId: await station.bed('99-101-1') });
  const breakfast = { day: DAY, mealTypeId: types[0] };
  const awaited = async () =>
    (await cook.call(homeSummary)).todos.find(({ title }) => title === '到点还没送的餐')?.count;
  expect([await portions(), await awaited()]).toEqual([[1, 2, 2], 1]);
  await cook.call(serveTrays, once({ ...breakfast, keys: wang }));
  expect(await awaited()).toBeUndefined();

  const [{ trays }] = await cook.call(deliveryRound, { day: DAY });
  expect(trays.filter(({ unplanned }) => unplanned)).toMatchObject([{ key: li }]);
  await cook.call(serveTrays, once({ ...breakfast, keys: li }));
  expect(await portions()).toEqual([2, 2, 2]);
});

test('a leave, a due return and a discharge change the count with nothing else entered', async () => {
  const li = await station.resident({ eldersName: '李四' });
  expect(await portions()).toEqual([2, 2, 2]);
  await ask('/elders/leave/add', {
    eldersUniqueNo: wang,
    leftAt: `${DAY} 09:00`,
    dueBackAt: `${DAY} 16:00`,
    reason: '回家',
  });
  expect([await portions(), (await lunchOn()).without]).toEqual([[2, 1, 2], ['王秀兰（请假）']]);
  server.now = `${DAY} 16:01:00`;
  expect(await portions()).toEqual([2, 1, 1]);
  await nurse.call(savePlan, { eldersUniqueNo: li, mealTypeIds: types[1] });
  await ask('/elders/stay/discharge', { eldersUniqueNo: li, date: '2026-05-18', reason: '回家' });
  expect([await portions('2026-05-17'), await portions('2026-05-19')]).toEqual([
    [1, 1, 1],
    [0, 0, 0],
  ]);
});

test('a tray follows the diet, and flags an allergy or a texture on the order too', async () => {
  expect((await lunchOn()).trays[0].dishes).toHaveLength(4);
  const eldersUniqueNo = await station.elder('陶奶奶');
  for (const substance of ['海鲜', '芒果（皮疹）', '青霉素'])
    await ask('/elders/allergy/add', { eldersUniqueNo, substance });
  await nurse.call(savePlan, { eldersUniqueNo, diet: 'diabetic', texture: 'pureed' });
  const dangers = ['虾仁（海鲜过敏）', '排骨（不能做成糊状）', '甜羹（芒果过敏）'];
  expect(await nurse.call(placeOrder, once({ ...lunch, eldersUniqueNo, kind: 'extra' }))).toMatchObject({
    dishes: ['青菜'],
    dangers,
  });
  expect([(await lunchOn()).trays[1], (await nurse.call(orderList)).records[0].warning]).toMatchObject([
    { dangers },
    `不可给：${dangers.join('、')}`,
  ]);

  await nurse.call(savePlan, { eldersUniqueNo: wang, texture: 'liquid', fromDate: DAY });
  expect((await lunchOn()).trays[0]).toMatchObject({ dishes: [], notes: [expect.stringContaining('请另做')] });
  expect((await nurse.call(planList)).records).toMatchObject([{ texture: 'regular', nextFrom: DAY }]);
});

test('food allergies reach the kitchen whether or not a dish matches', async () => {
  for (const substance of ['荔枝', '青霉素']) await ask('/elders/allergy/add', { eldersUniqueNo: wang, substance });
  const trays = (await cook.call(kitchenCount, { day: DAY })).map((meal) => meal.trays[0]);
  expect(trays).toMatchObject(Array.from({ length: 3 }, () => ({ allergies: ['荔枝'], dangers: [] })));
});

test('a diet saved for a later day changes only what it changed', async () => {
  const save = (change) => nurse.call(savePlan, { eldersUniqueNo: wang, ...change });
  const on = async (day) => {
    const [{ diet, texture }] = (await lunchOn(`2026-05-${day}`)).trays;
    return `${diet} ${texture}`;
  };
  await save({ fromDate: '2026-05-20', diet: 'diabetic', texture: 'regular' });
  await save({ texture: 'pureed' });
  await save({ fromDate: '2026-05-25', dislikes: '香菜' });
  expect([await on(19), await on(20), await on(25)]).toEqual(['普食 糊状', '糖尿病餐 糊状', '糖尿病餐 糊状']);

  await save({ fromDate: '2026-05-25', texture: 'soft' });
  await save({ texture: 'minced' });
  expect([await on(20), await on(25)]).toEqual(['糖尿病餐 剁碎', '糖尿病餐 软烂']);
  // Taken back, the change of the 25th leaves no trace.
  await save({ fromDate: '2026-05-25', texture: 'minced' });
  await save({ texture: 'liquid' });
  expect(await on(25)).toBe('糖尿病餐 流质');
});

test('a later diet that 0.1.0 stored whole keeps a newer texture too', async () => {
  const whole = { diet: 'diabetic', texture: 'regular', serving: 'hall', subsidised: 0 };
  await station.write((work) => work.insert('dietPlan', { ...whole, eldersUniqueNo: wang, fromDate: DAY }));
  await nurse.call(savePlan, { eldersUniqueNo: wang, texture: 'pureed' });
  expect((await lunchOn()).trays).toMatchObject([{ diet: '糖尿病餐', texture: '糊状' }]);
});

test('orders close at the cut-off, and a covered meal cannot be ordered again', async () => {
  const order = (more) => once({ ...lunch, eldersUniqueNo: wang, ...more });
  expect((await nurse.refusal(placeOrder, order({ kind: 'extra' }))).message).toContain('已含在餐费里');
  const { id } = await nurse.call(placeOrder, order({ kind: 'skip' }));
  expect([await portions(), (await nurse.refusal(placeOrder, order({ kind: 'skip' }))).field]).toEqual([
    [1, 0, 1],
    'kind',
  ]);
  server.now = `${DAY} 09:29:59`;
  await nurse.call(placeOrder, order({ portions: 3 }));
  server.now = `${DAY} 09:30:00`;
  for (const [call, input] of [
    [placeOrder, order({ kind: 'extra' })],
    [cancelOrder, { id }],
  ])
    expect((await nurse.refusal(call, input)).message).toContain('5月16日 09:30 截止');
  expect(await portions()).toEqual([1, 3, 1]);
});

test('guests who come after the cut-off are recorded, and a mistaken order of theirs can be cancelled', async () => {
  server.now = `${DAY} 11:45:00`;
  const guests = () => once({ ...lunch, eldersUniqueNo: wang, portions: 2 });
  const { result, warnings } = await nurse.send(placeOrder, guests());
  expect([result.amountFen, warnings]).toEqual([3000, [expect.stringContaining('告诉厨房')]]);
  await nurse.call(cancelOrder, await nurse.call(placeOrder, guests()));
  expect(await portions()).toEqual([1, 3, 1]);
});

test('meals at home stop with a death, and go on when it is undone', async () => {
  const eldersUniqueNo = await station.elder('沈秀珍');
  await nurse.call(savePlan, { eldersUniqueNo, mealTypeIds: types.join(), serving: 'home', address: '虚构路 1 号' });
  server.now = `${DAY} 10:00:00`;
  await ask('/elders/eldersMain/recordDeath', { eldersUniqueNo, diedAt: server.now });
  expect(await portions()).toEqual([2, 1, 1]);
  await ask('/elders/eldersMain/undoDeath', { eldersUniqueNo, reason: '登记错了人' });
  expect(await portions()).toEqual([2, 2, 2]);
});

test("a covered meal is free, guests' and home-delivered ones are charged once, and the check sees a tampered charge", async () => {
  await director.call(mealRules.save, { deliveryFen: 200, subsidyFen: 300 });
  const packageId = (await director.call(mealPackages.add, { name: '助老', priceFen: 1200 })).id;
  await nurse.call(savePlan, { eldersUniqueNo: wang, packageId });
  await nurse.call(savePlan, {
    eldersUniqueNo: await station.elder('陶奶奶'),
    serving: 'home',
    address: '甲路 1 号',
    mealTypeIds: types[1],
    packageId,
    subsidised: 1,
  });
  await nurse.call(placeOrder, once({ ...lunch, eldersUniqueNo: wang, portions: 2 }));
  await director.call(mealTypes.edit, { id: types[1], priceFen: 9900 });
  const all = { ...lunch, keys: (await lunchOn()).trays.map(({ key }) => key).join() };
  expect((await cook.refusal(serveTrays, once(all))).message).toContain('还没到送餐的时候');

  server.now = `${DAY} 11:40:00`;
  const answers = await Promise.all([cook, nurse].map((user) => user.send(serveTrays, once(all))));
  expect(answers.filter(({ success }) => success)).toHaveLength(1);
  expect(await charges()).toEqual([
    ['5月16日午餐（客餐 2 份）', 3000],
    ['5月16日午餐（送餐上门，已减补贴）', 1100],
  ]);

  const { key, served } = (await lunchOn()).trays[2];
  await cook.call(undoServing, served);
  await cook.call(serveTrays, once({ ...lunch, keys: key, delivered: 0, reason: '家里没人' }));
  expect([sumOf(await charges(), ([, fen]) => fen), await findFaults(server.runtime)]).toEqual([3000, []]);
  const tamper = (amountFen) =>
    server.runtime.database.root
      .updateTable('mealServed')
      .set({ amountFen })
      .where('orderId', 'is not', null)
      .execute();
  await tamper(1);
  expect(await findFaults(server.runtime)).toEqual([expect.stringContaining('应收 0.01 元，账上是 30.00 元')]);
  await tamper(3000);
});

test('after random orders, price changes, deliveries and corrections the charges equal an independent sum', async () => {
  const step = fc.record({
    fate: fc.constantFrom('delivered', 'cancelled', 'undelivered', 'undone', 'redone'),
    guests: fc.integer({ min: 1, max: 4 }),
    priceFen: fc.integer({ min: 1, max: 5000 }),
  });
  const steps = fc.sample(step, { seed: 8, numRuns: 25 });
  let [fen, priceOfTheDay] = [0, 1500];
  for (const [index, { fate, guests, priceFen }] of steps.entries()) {
    const meal = { ...lunch, day: addDays(DAY, index) };
    server.now = `${meal.day} 08:00:00`;
    const { id } = await nurse.call(placeOrder, once({ ...meal, eldersUniqueNo: wang, portions: guests }));
    await director.call(mealTypes.edit, { id: meal.mealTypeId, priceFen });
    if (fate === 'cancelled') await nurse.call(cancelOrder, { id });
    server.now = `${meal.day} 11:40:00`;
    const keys = (await lunchOn(meal.day)).trays.map(({ key }) => key).join();
    const outcome = fate === 'undelivered' ? { delivered: 0, reason: '没有人' } : {};
    await cook.call(serveTrays, once({ ...meal, keys, ...outcome }));
    if (fate === 'undone' || fate === 'redone')
      for (const { served } of (await lunchOn(meal.day)).trays) await cook.call(undoServing, served);
    if (fate === 'redone') await cook.call(serveTrays, once({ ...meal, keys }));
    if (fate === 'delivered' || fate === 'redone') fen += guests * priceOfTheDay;
    priceOfTheDay = priceFen;
    expect([fate, sumOf(await charges(), ([, amount]) => amount)]).toEqual([fate, fen]);
  }
  expect(new Set(steps.map(({ fate }) => fate)).size).toBe(5);
  expect(await findFaults(server.runtime)).toEqual([]);
});

test('three meals left uneaten reach the watchlist', async () => {
  server.now = `${DAY} 18:00:00`;
  for (const mealTypeId of types) {
    expect(await nurse.call(watchlist)).toEqual([]);
    await station.as('carer').call(serveTrays, once({ day: DAY, mealTypeId, keys: wang, eaten: 'little' }));
  }
  expect(await nurse.call(watchlist)).toMatchObject([{ eldersUniqueNo: wang, reasons: ['近 3 天有 3 餐几乎没吃'] }]);
});

test('a week is copied into empty meals only, and samples are 125 g for 48 hours', async () => {
  const copy = { from: DAY, to: '2026-05-18' };
  expect(await cook.call(copyWeek, copy)).toEqual({ meals: 1 });
  expect([
    (await cook.call(weekMenu, { day: copy.to })).meals[0].day,
    (await cook.refusal(copyWeek, copy)).field,
  ]).toEqual(['2026-05-23', 'to']);
  server.now = `${DAY} 11:00:00`;
  expect((await cook.refusal(keepSamples, { ...lunch, grams: 124 })).message).toBe('每样至少留 125 克');
  await cook.call(keepSamples, lunch);
  const { records } = await cook.call(sampleList);
  server.now = '2026-05-18 10:59:00';
  expect([records.length, (await cook.refusal(disposeSample, records[0])).message]).toEqual([
    4,
    '这份留样要保存到 5月18日 11:00',
  ]);
  expect((await cook.refusal(disposeDueSamples)).message).toBe('没有到期的留样');
  server.now = '2026-05-18 11:00:00';
  await cook.call(disposeSample, records[0]);
  expect(await cook.call(disposeDueSamples)).toEqual({ count: 3 });
});
