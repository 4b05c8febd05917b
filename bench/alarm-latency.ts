import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { atRate, installSimulated, SimulatedDevice } from '#domains/devices/server';
import type { Simulated } from '#domains/devices/server';
import { createAccount, listStations, openSession } from '#domains/system/server';
import { anonymousActor, openRuntime, Runner, systemActor } from '#platform/server';
import type { Runtime } from '#platform/server';
import { addMonths, monthOf, systemClock, TOKEN_HEADER } from '#platform/shared';
import { domains } from '../src/app/server/domains';
import { startProgram } from './program';
import type { Running } from './program';
import { seed } from './seed';

const RESIDENTS = 400;
const DEVICES = 2000;
const MESSAGES_PER_SECOND = 1000;
const ALARMS_PER_SECOND = 5;
const SECONDS = Number(process.env.BENCH_SECONDS ?? 30);
/** Enough unbilled months to keep a month end running throughout. */
const FIRST_MONTH = addMonths(monthOf(systemClock()), -72);

interface Home {
  token: string;
  userId: string;
  accounts: Simulated[];
}

async function prepare(runtime: Runtime): Promise<Home> {
  await seed(runtime, 1, RESIDENTS, `${FIRST_MONTH}-01`);
  const { id = '' } = (await new Runner(runtime, anonymousActor()).read(listStations)).at(-1) ?? {};
  const home = await new Runner(runtime, systemActor(id)).write(async (work) => {
    const account = {
      username: 'watcher',
      realname: 'Watcher',
      passwordHash: 'none',
      roleCodes: 'director',
      mustChange: false,
    };
    const { id: userId } = await createAccount(work, account);
    const accounts = await installSimulated(work, [...Array(DEVICES).keys()]);
    return { userId, accounts, token: await openSession(work, userId, id) };
  });
  await runtime.database.refreshStatistics();
  return home;
}

/** Issues one month after another until told to stop, and gives the number of months begun. */
async function runMonthEnds({ url }: Running, { token }: Home, isOver: () => boolean): Promise<number> {
  async function ask(path: string, body?: object): Promise<{ id: string; state: string }> {
    const headers = { [TOKEN_HEADER]: token, 'content-type': 'application/json' };
    const answer = await fetch(
      url + path,
      body ? { method: 'POST', headers, body: JSON.stringify(body) } : { headers },
    );
    const { success, message, result } = (await answer.json()) as {
      success: boolean;
      message: string;
      result: { id: string; state: string };
    };
    if (!success || result.state === 'failed') throw new Error(`The month end failed: ${message}`);
    return result;
  }
  let months = 0;
  while (!isOver()) {
    const month = addMonths(FIRST_MONTH, months++);
    if (month >= monthOf(systemClock())) throw new Error('There was no month left to bill; set BENCH_SECONDS lower');
    let job = await ask('/finance/bill/issue', { month });
    while (job.state === 'running' && !isOver())
      job = await setTimeout(50).then(() => ask(`/sys/job/queryById?id=${job.id}`));
  }
  return months;
}

/** Linux alone tells another process's CPU time, in hundredths of a second. */
function cpuMsOf({ pid }: Running): number {
  if (process.platform !== 'linux') return NaN;
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ').slice(11, 13) ?? [];
  return (Number(user) + Number(system)) * 10;
}

export interface Latency {
  count: number;
  median: number;
  p99: number;
}

/** A push names only its alarm, so each is matched to its device through the database afterwards. */
async function timeAlarms(
  runtime: Runtime,
  devices: SimulatedDevice[],
  signal: string,
  heard: Map<string, number>,
): Promise<Latency> {
  const sentAt = new Map<string, number>();
  await atRate(ALARMS_PER_SECOND, SECONDS, (index) => {
    const device = devices[(index * 7) % DEVICES];
    sentAt.set(`SIM-${(index * 7) % DEVICES}`, performance.now());
    void device?.say({ [signal]: true });
  });
  await setTimeout(1000);
  const alarms = await runtime.database.root
    .selectFrom('alarm')
    .select(['id', 'detail'])
    .where('sourceKey', 'like', `%:${signal}:%`)
    .execute();
  const heardAt = new Map(alarms.map(({ id, detail }) => [/SIM-\d+/.exec(detail)?.[0], heard.get(id)]));
  const times = [...sentAt].map(([sn, sent]) => (heardAt.get(sn) ?? Infinity) - sent).sort((a, b) => a - b);
  const at = (share: number): number => times[Math.ceil(times.length * share) - 1] ?? NaN;
  return { count: times.length, median: at(0.5), p99: times.includes(Infinity) ? Infinity : at(0.99) };
}

async function sendRoutine(devices: SimulatedDevice[], seconds: number): Promise<void> {
  const acknowledgements: unknown[] = [];
  await atRate(MESSAGES_PER_SECOND, seconds, (index) => acknowledgements.push(devices[index % DEVICES]?.say()));
  await Promise.all(acknowledgements);
}

/** From an MQTT client's publish to the push on a signed-in socket. */
export async function measureAlarmLatency(
  dataDir: string,
): Promise<{ idle: Latency; loaded: Latency; months: number; cpuMsPerMessage: number }> {
  const runtime = await openRuntime({ domains, dataDir });
  const home = await prepare(runtime);
  const program = await startProgram(dataDir);
  const devices: SimulatedDevice[] = [];
  const screen = new WebSocket(`${program.url.replace('http', 'ws')}/websocket/${home.userId}`, {
    headers: { [TOKEN_HEADER]: home.token },
  });
  try {
    const heard = new Map<string, number>();
    screen.on('message', (data: Buffer) => {
      const { cmd, msgId } = JSON.parse(data.toString()) as { cmd: string; msgId: string };
      if (cmd === 'alarm' && !heard.has(msgId)) heard.set(msgId, performance.now());
    });
    await once(screen, 'open');
    for (let start = 0; start < DEVICES; start += 100)
      devices.push(
        ...(await Promise.all(
          home.accounts.slice(start, start + 100).map((facts) => SimulatedDevice.connect(program.mqttUrl, facts)),
        )),
      );

    await sendRoutine(devices, 2);
    const cpuBefore = cpuMsOf(program);
    await sendRoutine(devices, 4);
    const cpuMsPerMessage = (cpuMsOf(program) - cpuBefore) / (4 * MESSAGES_PER_SECOND);

    const idle = await timeAlarms(runtime, devices, 'sos', heard);
    const endsAt = performance.now() + SECONDS * 1000;
    const [loaded, months] = await Promise.all([
      timeAlarms(runtime, devices, 'fall', heard),
      runMonthEnds(program, home, () => performance.now() > endsAt),
      sendRoutine(devices, SECONDS),
    ]);
    return { idle, loaded, months, cpuMsPerMessage };
  } finally {
    screen.terminate();
    await Promise.all(devices.map((device) => device.close()));
    await program.stop();
    await runtime.database.close();
  }
}
