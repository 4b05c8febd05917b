import { expect, test } from 'vitest';
import { addStandardPlans } from '#domains/care/nursing/plans/contract';
import { recordTasks, tasksOfShift } from '#domains/care/nursing/tasks/contract';
import { addReading, retractReading } from '#domains/care/vitals/readings/contract';
import { addStaffLeave, approveLeave, rejectLeave } from '#domains/home/personnel/leave/contract';
import { addLeave, addRequest, closeRequest } from '#domains/home/residents/shared';
import { addTeam, setDuties, shifts } from '#domains/home/rostering/shared';
import { once, openOffice } from '#domains/money/finance/office.fixture';
import {
  addMoneyRequest,
  approveMoneyRequest,
  payMoneyRequest,
  rejectMoneyRequest,
} from '#domains/money/finance/requests/contract';
import { csvFile, useServer } from '#testing';
import { homeSummary } from './contract';

const NOW = '2026-05-15 09:00:00';
const server = useServer(NOW);

async function rowsOf(user, pattern) {
  const { todos } = await user.call(homeSummary);
  return todos.filter(({ title }) => pattern.test(title));
}
const countsOf = async (user, pattern) => (await rowsOf(user, pattern)).map(({ title, count }) => `${title} ${count}`);

async function post(user, path, input) {
  const { success, message, result } = (await user.http('POST', path, input)).json();
  if (!success) throw new Error(message);
  return result;
}

test('a refund goes from the director’s list to the cashier’s, and then leaves both', async () => {
  const { cashier, director, eldersUniqueNo, pay } = await openOffice(server);
  await pay(100_000);
  const { id } = await cashier.call(addMoneyRequest, once({ eldersUniqueNo, amountFen: 40_000, reason: '多交了' }));
  const both = () => Promise.all([director, cashier].map((user) => countsOf(user, /退款/)));
  expect(await both()).toEqual([['待审批的退款和核销 1'], []]);
  expect((await rowsOf(director, /退款/))[0].each.items).toMatchObject([
    { id, title: expect.stringMatching(/.+的退款 400.00 元/), note: expect.stringContaining('多交了') },
  ]);

  await director.call(approveMoneyRequest, { id });
  expect((await director.refusal(rejectMoneyRequest, { id, decision: '不退' })).message).toMatch(/^.+已经审批过了。/);
  expect(await both()).toEqual([[], ['待付的退款 1']]);
  await cashier.call(payMoneyRequest, once({ id, method: 'cash' }));
  await director.call(addMoneyRequest, once({ eldersUniqueNo, amountFen: 100, reason: '她自己不能批' }));
  expect(await both()).toEqual([[], []]);
});

test('staff leave is listed for those who may decide it, a few at a time, and the slower of two is told who did', async () => {
  const station = await server.newStation();
  const [director, head, carer] = ['director', 'headNurse', 'carer'].map((role) => station.as(role));
  const ask = (user, day) =>
    user.call(addStaffLeave, {
      reason: '家里有事',
      startsAt: `2026-05-${day} 00:00:00`,
      endsAt: `2026-05-${day} 18:00:00`,
    });
  await ask(head, 28);
  const ids = [];
  for (const day of [24, 23, 22, 21]) ids.unshift((await ask(carer, day)).id);
  const counts = () => Promise.all([director, head, carer].map((user) => countsOf(user, /员工请假/)));
  expect(await counts()).toEqual([['待审批的员工请假 5'], ['待审批的员工请假 4'], []]);
  expect((await rowsOf(head, /员工请假/))[0].each.items.map(({ id }) => id)).toEqual(ids.slice(0, 3));

  await head.call(approveLeave, { id: ids[0] });
  expect((await director.refusal(rejectLeave, { id: ids[0], opinion: '缺人' })).message).toMatch(
    /^.+已经审批过了。这次请假现在是「已批准」/,
  );
  expect(await counts()).toEqual([['待审批的员工请假 4'], ['待审批的员工请假 3'], []]);
});

test('a director does the work that nobody else may, and otherwise hears only of what is late', async () => {
  const station = await server.newStation();
  const [director, eldersUniqueNo] = [station.as('director'), await station.resident()];
  const { id } = await director.call(addRequest, { eldersUniqueNo, content: '想吃馄饨', dueOn: '2026-05-15' });
  const nurse = station.as('nurse');
  expect([await countsOf(nurse, /需求/), await countsOf(director, /需求/)]).toEqual([['待办的需求 1'], []]);
  server.now = '2026-05-16 08:00:00';
  expect(await rowsOf(director, /需求/)).toMatchObject([{ title: '逾期的长者需求', count: 1, urgency: 'late' }]);
  await nurse.call(closeRequest, { id, result: '吃上了' });
  expect([await countsOf(nurse, /需求/), await countsOf(director, /需求/)]).toEqual([[], []]);

  await director.call(addRequest, { eldersUniqueNo, content: '想换个枕头' });
  const ids = ['nurse', 'headNurse', 'reception'].map((role) => station.as(role).userId).join();
  expect((await director.http('PUT', '/sys/user/frozenBatch', { ids, status: '2' })).json()).toMatchObject({
    success: true,
  });
  expect(await countsOf(director, /需求/)).toEqual(['待办的需求 1']);
  server.now = NOW;
});

test('last night holds what happened between the night shift’s start and its end, once it is over', async () => {
  server.now = '2026-05-13 09:00:00';
  const station = await server.newStation();
  const [director, nurse] = [station.as('director'), station.as('nurse')];
  const [wang, li] = [
    await station.resident({ eldersName: '王秀兰' }),
    await station.resident({ eldersName: '李桂芳' }),
  ];
  const said = async () => (await director.call(homeSummary)).lastNight.sentences.map(({ text }) => text);
  const quiet = ['没有报警', '没有人跌倒', '没有人去医院', '没有漏服的药', '没有漏做的护理', '夜班交接还没有签齐'];
  expect((await director.call(homeSummary)).lastNight).toBeNull();
  server.now = '2026-05-14 17:00:00';
  await post(nurse, '/tbAbnormal/add', { title: '白天的事' });

  server.now = '2026-05-15 02:10:00';
  const { id } = await post(nurse, '/tbAbnormal/add', { eldersUniqueNo: wang, title: '跌倒', fellAt: server.now });
  server.now = '2026-05-15 02:11:30';
  await post(director, '/tbAbnormal/take', { id });
  await nurse.call(addLeave, { eldersUniqueNo: li, kind: 'hospital', leftAt: server.now, reason: '胸痛' });
  await station.write(async (work) => {
    const { id: projectId } = await work.db.selectFrom('careProject').select('id').executeTakeFirstOrThrow();
    for (const dueAt of ['2026-05-14 17:30:00', '2026-05-15 02:00:00'])
      await work.insert('careRecord', {
        eldersUniqueNo: wang,
        projectId,
        dueAt,
        sequence: 1,
        outcome: 'missed',
        automatic: 1,
      });
  });
  expect(await said()).toEqual(quiet);

  server.now = '2026-05-15 06:20:00';
  const night = { at: '2026-05-15 02:00:00' };
  await post(nurse, '/nursingTerm/handover/give', night);
  expect(await said()).toEqual([
    '报警 1 次，等了 1 分 30 秒有人接手',
    '王秀兰（02:10）跌倒',
    '李桂芳去了医院',
    '没有漏服的药',
    '1 项护理没有做',
    '夜班交接还没有签齐',
  ]);
  await post(station.as('carer'), '/nursingTerm/handover/take', night);
  expect((await said()).at(-1)).toBe('夜班已签字交接');
  const death = { kind: 'death', date: '2026-05-15', time: '04:30', reason: '心衰' };
  await post(director, '/elders/stay/discharge', { eldersUniqueNo: wang, ...death });
  expect((await said())[0]).toBe('王秀兰（04:30）去世');
  await post(director, '/elders/stay/undoDischarge', { eldersUniqueNo: wang, reason: '登记错了人' });
  expect((await said()).join()).not.toContain('去世');
  server.now = NOW;
});

test('an alarm’s row says what was measured, and that the reading was voided', async () => {
  const station = await server.newStation();
  const [nurse, eldersUniqueNo] = [station.as('nurse'), await station.resident()];
  const { id } = await nurse.call(addReading, {
    eldersUniqueNo,
    kind: 'bloodPressure',
    values: { systolic: 190, diastolic: 115 },
  });
  await nurse.call(retractReading, { id, reason: '录错人' });
  const [{ each }] = await rowsOf(nurse, /没人接手/);
  expect(each.items[0].note).toMatch(/190\/115.*已作废：录错人/);
});

test('a month that was skipped stays on the cashier’s list until it is billed', async () => {
  const { cashier, director, issue } = await openOffice(server);
  await issue('2026-02');
  await issue('2026-04');
  const both = () => Promise.all([cashier, director].map((user) => countsOf(user, /[234]月未出账/)));
  expect(await both()).toEqual([['2026年3月未出账 1'], ['2026年3月未出账 1']]);
  await issue('2026-03');
  expect(await both()).toEqual([[], []]);
});

test('the head nurse hears that a roster is running out, and the director once it has', async () => {
  const station = await server.newStation();
  const [head, director] = [station.as('headNurse'), station.as('director')];
  const beds = [{ bedId: await station.bed('1-101-1') }];
  const { id: teamId } = await head.call(addTeam, { name: '一组', leaderId: head.userId, members: [], beds });
  const [{ value: shiftId }] = await head.call(shifts.options);
  const roster = (day) => head.call(setDuties, { teamId, userId: head.userId, day, shifts: [{ shiftId }] });
  const both = () => Promise.all([head, director].map((user) => countsOf(user, /排到/)));
  expect(await both()).toEqual([[], []]);
  await roster('2026-05-17');
  expect(await both()).toEqual([['一组的班只排到5月17日 1'], []]);
  server.now = '2026-05-18 09:00:00';
  expect(await both()).toEqual([['一组的班只排到5月17日 1'], ['一组的班只排到5月17日 1']]);
  await roster('2026-05-21');
  expect(await both()).toEqual([[], []]);
  server.now = NOW;
});

test('a day that was not closed stays on the cashier’s list through the next month', async () => {
  server.now = NOW;
  const { cashier, pay } = await openOffice(server);
  await pay(100_000);
  server.now = '2026-05-23 09:00:00';
  expect(await countsOf(cashier, /日结/)).toEqual(['没有日结 1']);
});

test('the head nurse sees what the last shift left unrecorded, until each task is accounted for', async () => {
  server.now = '2026-05-14 09:00:00';
  const station = await server.newStation();
  const [head, nurse, director] = ['headNurse', 'nurse', 'director'].map((role) => station.as(role));
  await station.resident();
  await head.call(addStandardPlans);
  await station.runSchedule('care-close-shifts');
  server.now = NOW;
  await station.runSchedule('care-close-shifts');
  const [{ link }] = await rowsOf(head, /上一班/);
  const { tasks } = await head.call(tasksOfShift, Object.fromEntries(new URLSearchParams(link.split('?')[1])));
  expect(tasks).toHaveLength(2);
  const [first, ...rest] = tasks.map(({ eldersUniqueNo, projectId, dueAt }) => ({ eldersUniqueNo, projectId, dueAt }));
  const counts = () => Promise.all([head, nurse, director].map((user) => countsOf(user, /上一班/)));
  expect(await counts()).toEqual([['上一班没记的护理 2'], [], []]);
  await nurse.call(recordTasks, once({ tasks: [first], outcome: 'done', doneAt: first.dueAt }));
  expect(await counts()).toEqual([['上一班没记的护理 1'], [], []]);
  await nurse.call(recordTasks, once({ tasks: rest, outcome: 'missed', reason: '在抢救别人' }));
  expect(await counts()).toEqual([[], [], []]);
});

test('assessments made on paper leave the list through the exported schedule, unless they are out of date', async () => {
  server.now = NOW;
  const station = await server.newStation();
  const head = station.as('headNurse');
  await station.resident({ eldersName: '王秀兰', bed: '1-101-1' });
  expect(await countsOf(head, /该做未做/)).toEqual(['该做未做的评估 2']);
  const sheet = csvFile(
    '姓名,床位,量表,状态,应评日期,上次评估,上次结论',
    '王秀兰,1-101-1,老年人能力评估,从未评估,2026-05-15,2026-03-01,中度失能',
    '王秀兰,1-101-1,九防,从未评估,2026-05-15,2025-03-01,没有高风险',
  );
  const { result } = (await head.http('POST', '/api/v1/assessment/pension/importExcel', {}, sheet)).json();
  expect(result).toMatchObject({ successCount: 2, notices: [] });
  expect(await rowsOf(head, /该做未做/)).toMatchObject([{ count: 1, note: '过了复评的日子' }]);
});
