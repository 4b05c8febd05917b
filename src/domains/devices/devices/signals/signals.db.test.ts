import { beforeEach, expect, test } from 'vitest';
import { addLeave, returnFromLeave } from '#domains/home/residents/shared';
import { alarmsIn, newDevice, useServer } from '#testing';
import { faultList, rejectList } from '../faults/contract';
import { intakeOf } from '../intake/intake';
import { addModel, tryMapping } from '../models/contract';
import { bindDevice, deviceList, devices, reportRepair } from '../register/contract';
import { sleepById, sleepList } from '../sleep/contract';
import { eventList, sensorList } from './contract';

const server = useServer('2026-05-15 08:00:00');
let station, eldersUniqueNo;

beforeEach(async () => {
  server.now = '2026-05-15 09:00:00';
  station = await server.newStation();
  eldersUniqueNo = await station.resident({ bed: '1-101-1' });
});

const device = (kind, binding = { eldersUniqueNo }, facts = {}) =>
  newDevice(server, station, { sn: kind, kind, ...facts }, binding);
const rows = async (list, query = {}) =>
  (await station.as('director').call(list, { pageSize: 1000, ...query })).records;
const titles = async () => (await alarmsIn(station)).map(({ title }) => title);
const leave = () => station.as('nurse').call(addLeave, { eldersUniqueNo, leftAt: server.now, reason: '回家' });
async function watchAt(moment) {
  server.now = moment;
  await station.runSchedule('watch-devices');
}

test('a repeat is stored once, and a second press joins the alarm', async () => {
  const button = await device('button');
  const press = { id: 1, time: server.now, sos: true };
  expect((await Promise.all([button.say(press), button.say(press)])).sort()).toEqual(['repeat', 'stored']);
  expect(await button.say({ sos: true })).toBe('stored');
  expect(await alarmsIn(station)).toMatchObject([{ title: '紧急呼叫', level: 'urgent', repeatCount: 1 }]);
  expect(await rows(eventList)).toHaveLength(2);
});

test('an id without a time may come again after the device restarts', async () => {
  const button = await device('button');
  expect([await button.say({ id: 1, sos: true }), await button.say({ id: 1, sos: true })]).toEqual([
    'stored',
    'repeat',
  ]);
  server.now = '2026-05-15 10:00:01';
  expect([await button.say({ id: 1, sos: true }), await button.say({ id: 1, sos: true })]).toEqual([
    'stored',
    'repeat',
  ]);
});

test('a late event belongs to whoever had the device then, and does not replace a newer state', async () => {
  const radar = await device('fall');
  const second = await station.resident({ eldersName: '李德胜' });
  server.now = '2026-05-15 11:00:00';
  await station.as('nurse').call(bindDevice, { deviceId: radar.id, eldersUniqueNo: second });
  await radar.say({ fall: true, time: '2026-05-15 10:00:00' });
  expect(await alarmsIn(station)).toMatchObject([{ eldersUniqueNo, detail: expect.stringContaining('5月15日 10:00') }]);
  expect(await rows(eventList)).toMatchObject([{ holder: '王秀兰', occurredAt: '2026-05-15 10:00:00' }]);

  const door = await device('door', { place: '后门' });
  await door.say({ doorOpen: false });
  await door.say({ doorOpen: true, time: '2026-05-15 10:30:00' });
  expect(await rows(sensorList, { kind: 'door' })).toMatchObject([{ reading: '门关' }]);
  expect(await rows(eventList, { deviceId: door.id })).toMatchObject([{ holder: '后门' }, { holder: null }]);
});

test.each([5, '2031-01-01 00:00:00', 'noon'])('the wrong clock %s neither moves nor mutes an alarm', async (time) => {
  await (await device('fall')).say({ fall: true, time });
  expect(await alarmsIn(station)).toMatchObject([{ title: '跌倒', eldersUniqueNo }]);
  expect(await rows(eventList)).toMatchObject([{ occurredAt: server.now }]);
  expect(await rows(faultList)).toMatchObject([{ kind: 'clock', state: 'open' }]);
});

test("discharge ends an elder's binding from that moment, and a bed's device goes to the next occupant", async () => {
  const bedId = await station.bed('1-101-1');
  const [worn, bedside] = [await device('button'), await device('fall', { bedId, place: '卫生间' })];
  server.now = '2026-05-16 10:00:00';
  await station
    .as('cashier')
    .http('POST', '/elders/stay/discharge', { eldersUniqueNo, date: '2026-05-16', reason: '回家' });
  const next = await station.resident({ eldersName: '李德胜', bed: '1-101-1', date: '2026-05-16' });
  for (const time of ['2026-05-16 09:59:59', '2026-05-16 10:00:00']) {
    await worn.say({ sos: true, time });
    await bedside.say({ fall: true, time });
  }
  const alarms = await alarmsIn(station);
  expect(alarms.map((alarm) => alarm.eldersUniqueNo)).toEqual([eldersUniqueNo, eldersUniqueNo, null, next]);
  expect(alarms[3].place).toBe('1-101-1 卫生间');
  const holdersOf = async ({ id }) => (await rows(eventList, { deviceId: id })).map(({ holder }) => holder);
  expect(await holdersOf(worn)).toEqual([null, '王秀兰']);
  expect(await holdersOf(bedside)).toEqual(['李德胜', '王秀兰']);
  expect(await rows(deviceList, { kind: 'button' })).toMatchObject([{ use: 'spare', eldersName: null }]);
});

test('a clock that is slow by a day still tells staff where to go', async () => {
  await (await device('button')).say({ sos: true, time: '2026-05-14 09:00:00' });
  expect(await alarmsIn(station)).toMatchObject([
    { eldersUniqueNo: null, detail: expect.stringContaining('设备现在在 1-101-1 王秀兰') },
  ]);
});

test('smoke, gas and SOS sound during a leave and a repair', async () => {
  const sensor = await device('smoke');
  await leave();
  await station.as('carer').call(reportRepair, { deviceId: sensor.id, problem: '误报' });
  await sensor.say({ smoke: true, gas: true, sos: true });
  expect(await titles()).toEqual(['紧急呼叫', '烟雾报警', '燃气泄漏']);
});

test('inactivity is muted during a leave, counted from the return, and raised once', async () => {
  const sensor = await device('infrared', undefined, { silentMinutes: 0 });
  await sensor.say({ motion: false });
  await leave();
  await watchAt('2026-05-16 09:00:00');
  await station.as('nurse').call(returnFromLeave, { eldersUniqueNo, returnedAt: server.now });
  await watchAt('2026-05-16 20:59:00');
  expect(await titles()).toEqual([]);
  await watchAt('2026-05-16 21:00:00');
  await watchAt('2026-05-16 21:01:00');
  expect(await alarmsIn(station)).toMatchObject([{ title: '长时间无活动', repeatCount: 0 }]);
});

test('a door and an empty bed matter only at night', async () => {
  const [door, mat] = [await device('door'), await device('sleep', undefined, { silentMinutes: 0 })];
  await door.say({ doorOpen: true });
  await mat.say({ inBed: false });
  await watchAt('2026-05-15 23:00:00');
  await door.say({ doorOpen: true });
  expect(await titles()).toEqual([]);
  for (const on of [false, true]) await Promise.all([door.say({ doorOpen: on }), mat.say({ inBed: !on })]);
  await watchAt('2026-05-15 23:30:00');
  expect(await titles()).toEqual(['夜间开门', '夜间离床未回']);
});

test('a silent gateway is one alarm, and a spare device is none', async () => {
  const gateway = await device('gateway', null);
  await device('fall', undefined, { gatewayId: gateway.id, silentMinutes: 60 });
  await (await device('sleep', null)).say({});
  await gateway.say({}, 'fall');
  await watchAt('2026-05-15 09:59:00');
  expect(await titles()).toEqual([]);
  await watchAt('2026-05-15 10:00:00');
  await watchAt('2026-05-15 10:01:00');
  expect(await alarmsIn(station)).toMatchObject([
    { title: '设备离线', detail: expect.stringContaining('gateway'), repeatCount: 0 },
  ]);
  expect(await rows(faultList, { state: 'open' })).toHaveLength(2);
  await gateway.say({}, 'fall');
  expect(await rows(faultList, { state: 'open' })).toEqual([]);
});

test('a fault that was held back alarms once its gateway is back, or its device in use', async () => {
  const [gateway, spare] = [await device('gateway', null), await device('button', null)];
  await device('fall', undefined, { gatewayId: gateway.id, silentMinutes: 60 });
  await Promise.all([gateway.say({}, 'fall'), spare.say({ battery: 3 })]);
  await watchAt('2026-05-15 10:00:00');
  expect(await titles()).toEqual(['设备离线']);
  await gateway.say({});
  await station.as('nurse').call(bindDevice, { deviceId: spare.id, eldersUniqueNo });
  await watchAt('2026-05-15 10:01:00');
  await watchAt('2026-05-15 10:02:00');
  const alarms = (await alarmsIn(station)).map(({ title, repeatCount }) => `${title} ${repeatCount}`);
  expect(alarms.sort()).toEqual(['设备电量低 0', '设备离线 0', '设备离线 0']);
});

test('a wavering battery is one fault', async () => {
  const button = await device('button');
  for (const battery of [15, 20, 12, 100]) await button.say({ battery });
  expect(await rows(faultList)).toMatchObject([{ kind: 'lowBattery', state: 'ended' }]);
  expect(await titles()).toEqual(['设备电量低']);
});

test('an impossible reading is kept as doubtful, and an unknown measure for inspection', async () => {
  const meter = await device('vitals');
  await meter.say({ vitals: { temperature: { value: 63 } } });
  await meter.say({ vitals: { heartRate: { pulse: 70 } } });
  expect(await station.write(({ db }) => db.selectFrom('vitalReading').select(['level', 'source']).execute())).toEqual([
    { level: 'doubtful', source: 'device' },
  ]);
  expect(await rows(rejectList)).toMatchObject([{ payload: expect.stringContaining('pulse') }]);
});

test("a night's report is worked out from its stages, and a nap does not replace it", async () => {
  const mat = await device('sleep');
  const stages = Object.entries({ awake: 30, light: 200, out: 10, deep: 90, rem: 60 }).map(([stage, minutes]) => ({
    stage,
    minutes,
  }));
  await mat.say({
    sleep: { start: '2026-05-15 00:10:00', stages: [...stages, { stage: 'out', minutes: 10 }], breathing: 15.6 },
  });
  await mat.say({ sleep: { start: '2026-05-14 13:00:00', stages: [{ stage: 'light', minutes: 40 }] } });
  const [night, ...others] = await rows(sleepList);
  expect([night, others]).toMatchObject([
    {
      night: '2026-05-14',
      asleepMinutes: 350,
      efficiency: 88,
      bedExits: 1,
      breathing: 16,
      endAt: '2026-05-15 06:50:00',
    },
    [],
  ]);
  expect((await station.as('nurse').call(sleepById, { id: night.id })).trend).toHaveLength(1);
});

test("a model's mapping reads a sample as it then reads the device", async () => {
  const rules = [{ source: 'data.event', target: 'fall', when: 'down' }];
  const [director, sample] = [station.as('director'), '{"data":{"event":"down"}}'];
  expect(await director.call(tryMapping, { rules, sample })).toEqual({ summary: '跌倒', problems: [] });
  const { id: modelId } = await director.call(addModel, { name: 'R1', rules });
  await (await device('fall', undefined, { modelId })).say(sample);
  expect(await titles()).toEqual(['跌倒']);
});

test("a flood waits behind another's alarm, and its own alarm is not dropped", async () => {
  const [noisy, button] = [await device('smoke'), await device('button')];
  const accept = (sn, message) =>
    intakeOf(server.runtime).accept({
      sender: { stationId: station.id, sn },
      payload: Buffer.from(JSON.stringify(message)),
    });
  let done = 0;
  const flood = Array.from({ length: 2000 }, () => accept('smoke', { smoke: false }).then(() => done++));
  await accept('button', { sos: true });
  expect(done).toBeLessThanOrEqual(40);
  await Promise.all([...flood, noisy.say({ smoke: true })]);
  expect(await titles()).toEqual(['紧急呼叫', '烟雾报警']);
  expect(await rows(eventList, { deviceId: noisy.id })).toHaveLength(301);
  expect(await rows(faultList)).toMatchObject([{ kind: 'flood' }]);
  await station.as('director').call(devices.edit, { id: button.id, retired: 1 });
  expect(await button.say({})).toBe('barred');
});

test('raw messages go after the retention period', async () => {
  const button = await device('button');
  await button.say({ sos: true });
  await button.say('?');
  server.now = '2026-06-14 09:00:00';
  expect(await station.runSchedule('purge-device-messages')).toBe('删除了 0 条');
  server.now = '2026-06-14 09:00:01';
  expect(await station.runSchedule('purge-device-messages')).toBe('删除了 2 条');
  expect(await titles()).toEqual(['紧急呼叫', '设备消息读不懂']);
});
