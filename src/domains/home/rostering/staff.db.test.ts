import { beforeAll, beforeEach, expect, test } from 'vitest';
import { tasksOfShift } from '#domains/care/nursing/tasks/contract';
import { wardDisplay } from '#domains/office/insight/displays/contract';
import { useServer, workbookFile } from '#testing';
import { dutiesBetween } from './duty/duties';
import { staffAbsences } from './extension-points';
import { myResidents, onDutyFor, shiftAt } from './server';
import {
  addTeam,
  deleteTeam,
  editTeam,
  fillRoster,
  membersOfTeam,
  residentImport,
  rosterOfMonth,
  setDuties,
  shifts,
  swapDuties,
  teamList,
} from './shared';

const server = useServer();
let absences = [];
beforeAll(async () => {
  await server.stop();
  await server.start([{ name: 'leave', extensions: [staffAbsences.fill(async () => absences)] }]);
});
beforeEach(() => {
  server.now = '2026-05-15 09:00:00';
  absences = [];
});

async function setUp() {
  const station = await server.newStation();
  const [head, nurse, carer] = ['headNurse', 'nurse', 'carer'].map((role) => station.as(role));
  const elder = await station.resident({ bed: '1-101-1', grade: '介护' });
  const team = {
    name: '一组',
    leaderId: nurse.userId,
    members: [{ userId: carer.userId }],
    beds: [{ bedId: await station.bed('1-101-1') }],
  };
  const { id: teamId } = await head.call(addTeam, team);
  const [day, night] = (await head.call(shifts.options)).map(({ value }) => value);
  const put = (user, date, ...ids) =>
    head.call(setDuties, {
      teamId,
      userId: user.userId,
      day: `2026-${date}`,
      shifts: ids.map((shiftId) => ({ shiftId })),
    });
  const month = () => head.call(rosterOfMonth, { teamId, month: '2026-05' });
  const row = async (user, from, to) =>
    (await month()).people
      .find(({ userId }) => userId === user.userId)
      .cells.slice(from - 1, to)
      .map(({ shiftIds }) => shiftIds.map((id) => (id === day ? '白' : '夜')).join('') || '-')
      .join(' ');
  const problems = async (kind) => [
    ...new Set((await month()).problems.flatMap((one) => (one.kind === kind ? one.text : []))),
  ];
  const onDuty = async (moment) =>
    (await station.write((work) => onDutyFor(work, elder, `2026-${moment}:00`))).staff.map(({ name }) => name);
  return { station, head, nurse, carer, elder, team, teamId, day, night, put, row, problems, onDuty };
}

test('a night shift is on duty across midnight, and the leader is always named', async () => {
  const { station, head, carer, elder, teamId, night, put, onDuty } = await setUp();
  await put(carer, '05-15', night);
  const moments = ['05-15 17:59', '05-15 18:00', '05-16 05:59', '05-16 06:00', '05-15 03:00'];
  expect(await Promise.all(moments.map(onDuty))).toEqual([[], ['护理员'], ['护理员'], [], []]);
  expect(await station.write((work) => onDutyFor(work, elder, '2026-05-16 02:00:00'))).toMatchObject({
    shift: { name: '夜班', day: '2026-05-15', endsAt: '2026-05-16 06:00:00' },
    team: { name: '一组' },
    leader: { name: '护士' },
  });
  server.now = '2026-05-16 02:00:00';
  expect((await head.call(teamList)).records).toMatchObject([
    { onDuty: '护理员', residentCount: 1, leaderName: '护士' },
  ]);
  expect((await carer.call(membersOfTeam, { termId: teamId })).map((member) => member.onDuty)).toEqual([false, true]);
});

test("a team's residents are those in its beds, and those whose bed has no team", async () => {
  const { station, head, elder, teamId } = await setUp();
  const loose = await station.resident({ bed: '1-102-1' });
  await station.resident({ bed: '2-101-1' });
  await head.call(addTeam, {
    name: '二组',
    leaderId: head.userId,
    members: [],
    beds: [{ bedId: await station.bed('2-101-1') }],
  });
  expect((await station.write((work) => myResidents(work, { teamId }))).elders.sort()).toEqual([elder, loose]);
  expect((await station.write((work) => onDutyFor(work, loose, server.now))).team).toBeNull();
});

test('someone in no team gets the whole of a small home, and one team of a large one', async () => {
  const { station, head, teamId } = await setUp();
  const shownTo = async (choice) => (await head.call(tasksOfShift, choice)).ward.shown.map(({ value }) => value);
  expect(await shownTo({})).toEqual([]);
  for (let room = 0; room < 150; room++) await station.resident({ bed: `2-${101 + room}-1` });
  await server.analyse();
  expect([await shownTo({}), await shownTo({ everyone: true })]).toEqual([[teamId], []]);
  const { figures } = await head.call(wardDisplay);
  expect(figures.find(({ title }) => title === '本班待做护理')).toMatchObject({
    note: expect.stringContaining('全院'),
    link: expect.stringContaining('everyone=1'),
  });
});

test('approved leave is a gap in the roster, and takes a person off duty', async () => {
  const { carer, day, put, problems, onDuty } = await setUp();
  await put(carer, '05-20', day);
  absences = [{ userId: carer.userId, from: '2026-05-20 12:00:00', to: '2026-05-21 00:00:00', label: '病假' }];
  expect([await onDuty('05-20 11:00'), await onDuty('05-20 13:00')]).toEqual([['护理员'], []]);
  expect(await problems('absent')).toEqual(['护理员5月20日的白班 12:00–18:00 空缺（病假）']);
  expect(await problems('empty')).toEqual(['5月20日白班 12:00–18:00 没有人', '5月20日夜班没有人']);
});

test('a rotation staggers people, keeps what is rostered unless told, and a swap exchanges two days', async () => {
  const { head, nurse, carer, teamId, day, night, put, row } = await setUp();
  await put(carer, '05-03', night);
  const people = [carer, nurse].map(({ userId }) => ({ userId }));
  const fill = {
    teamId,
    from: '2026-05-01',
    to: '2026-05-05',
    people,
    pattern: [{ shiftId: day }, { shiftId: night }, {}],
  };
  await head.call(fillRoster, fill);
  expect([await row(carer, 1, 6), await row(nurse, 1, 6)]).toEqual(['白 夜 夜 白 夜 -', '- 白 夜 - 白 -']);
  expect(await head.call(fillRoster, { ...fill, overwrite: true })).toEqual({ changed: 1 });
  expect(await head.call(fillRoster, { ...fill, from: '2026-05-02', pattern: [{ shiftId: day }] })).toEqual({
    changed: 0,
  });
  await head.call(swapDuties, {
    teamId,
    userId: carer.userId,
    day: '2026-05-01',
    otherUserId: nurse.userId,
    otherDay: '2026-05-03',
  });
  expect([await row(carer, 1, 3), await row(nurse, 1, 3)]).toEqual(['- 夜 夜', '白 白 -']);
  expect((await head.refusal(fillRoster, { ...fill, people: [{ userId: head.userId }] })).message).toContain(
    '不在本班组',
  );
});

test('double booking in another team, a short rest over the month’s end, and too few carers are flagged', async () => {
  const { station, head, carer, team, teamId, day, night, put, problems } = await setUp();
  const other = await head.call(addTeam, { ...team, name: '二组', beds: [] });
  await put(carer, '04-30', night);
  await put(carer, '05-01', day);
  await head.call(setDuties, { teamId: other.id, userId: carer.userId, day: '2026-05-01', shifts: [{ shiftId: day }] });
  expect(await problems('double')).toEqual(['护理员的5月1日白班和5月1日白班时间重叠']);
  expect(await problems('rest')).toEqual(['护理员的4月30日夜班和5月1日白班之间只休息 0 小时']);

  const beds = [...team.beds];
  for (const [index, grade] of ['介护', '介护', '自理'].entries()) {
    expect(await problems('short')).toEqual([]);
    await station.resident({ bed: `1-20${index}-1`, grade });
    beds.push({ bedId: await station.bed(`1-20${index}-1`) });
    await head.call(editTeam, { ...team, id: teamId, beds });
  }
  expect(await problems('short')).toEqual(['5月1日排了 1 人，按长者的等级需要 2 人']);
});

test('someone who leaves a team keeps past duties only, and a team with a roster stays', async () => {
  const { head, carer, team, teamId, day, put, row } = await setUp();
  for (const date of ['05-14', '05-15', '05-16']) await put(carer, date, day);
  expect((await head.send(editTeam, { ...team, id: teamId, members: [] })).warnings).toEqual([
    expect.stringContaining('1 个班'),
  ]);
  expect(await row(carer, 14, 16)).toBe('白 白 -');
  expect((await head.refusal(deleteTeam, { id: teamId })).message).toContain('排班记录使用');
});

test('a grid imports by short names, and a bad row changes nothing', async () => {
  const { head, nurse, day, put, row } = await setUp();
  for (const date of ['05-03', '05-04']) await put(nurse, date, day);
  const load = async (rows) =>
    (
      await head.call(
        residentImport.run,
        { month: '2026-05' },
        { name: 'a.csv', bytes: `五月排班\n姓名,1,2日,3,4\n${rows}\n` },
      )
    ).rows.map(({ message }) => message);
  expect(await load('护 士,白,夜班,休,\n张三,白,,,')).toEqual([null, expect.stringContaining('没有叫张三的人')]);
  expect(await load('护士,夜,中,,')).toEqual([expect.stringContaining('2日的「中」')]);
  expect(await row(nurse, 1, 4)).toBe('白 夜 - 白');

  const headedBy = (...days) =>
    workbookFile([
      ['姓名', ...days],
      ['姓名', '五', '六', '日'],
      ['护士', '夜', '白', '夜'],
    ]);
  const dates = headedBy({ t: 'n', v: 46_143, z: 'd' }, 46_144, '5月3日');
  expect((await head.call(residentImport.run, { month: '2026-06' }, dates)).rows[0].message).toContain(
    '表头的日期是2026年5月的',
  );
  expect((await head.call(residentImport.run, { month: '2026-05' }, dates)).rows).toMatchObject([{ status: 'ok' }]);
  expect(await row(nurse, 1, 4)).toBe('夜 白 夜 白');
});

test('new times for a shift leave earlier days as they were, unless they are dated back', async () => {
  const { station, head, carer, day: id, put } = await setUp();
  for (const date of ['05-13', '05-14', '05-15']) await put(carer, date, id);
  const starts = async () =>
    (await station.write((work) => dutiesBetween(work, '2026-05-13', '2026-05-15'))).map(({ from }) =>
      from.slice(11, 16),
    );
  const spanAt = (moment) => station.write((work) => shiftAt(work, `2026-05-${moment}:00`));
  for (const startsAt of ['08:00', '07:00']) await head.call(shifts.edit, { id, startsAt });
  await head.call(shifts.add, { name: '中班', startsAt: '12:00', endsAt: '18:00' });
  expect(await starts()).toEqual(['06:00', '06:00', '07:00']);
  expect(await spanAt('14 13:00')).toMatchObject({ name: '白班', startsAt: '2026-05-14 06:00:00' });
  expect(await spanAt('15 06:30')).toMatchObject({ name: '夜班', endsAt: '2026-05-15 07:00:00' });
  expect((await spanAt('15 13:00')).name).toBe('中班');
  await head.call(shifts.edit, { id, timesFrom: '2026-05-14' });
  expect(await starts()).toEqual(['06:00', '07:00', '07:00']);
  await head.call(shifts.edit, { id, timesFrom: null });
  expect(await starts()).toEqual(['07:00', '07:00', '07:00']);
});
