import { listRoutes, settingsRoutes, stagedRoute } from '#platform/server';
import type { Route, Work } from '#platform/server';
import { endOfDay, startOfDay } from '#platform/shared';
import type { RowOf } from '#platform/shared';
import { intakeOf } from '../intake/intake';
import { SIGNALS } from '../models/message';
import type { Signal } from '../models/message';
import { deviceRows } from '../register/device-rows';
import { holderAt } from '../register/holders';
import { SENSOR_KINDS } from '../register/kinds';
import { brokerStatus, deviceRules, eventList, sensorList } from './contract';
import { memoryOf } from './device-state';
import { DANGERS } from './signal-alarms';

type SensorKind = keyof typeof SENSOR_KINDS;

const MAIN_SIGNAL: Record<SensorKind, Signal> = {
  button: 'sos',
  fall: 'fall',
  door: 'doorOpen',
  infrared: 'motion',
  sleep: 'inBed',
  smoke: 'smoke',
  gas: 'gas',
  water: 'water',
};

/** A button or a radar reports a call and never its end, so the alarm says whether it is over. */
async function withReadings<Sensor extends { id: string; kind: SensorKind; memory: string | null }>(
  { db }: Work,
  sensors: Sensor[],
): Promise<(Sensor & Pick<RowOf<typeof sensorList>, 'reading' | 'alarming'>)[]> {
  const open = await db.selectFrom('alarm').select('sourceKey').where('resolvedAt', 'is', null).execute();
  return sensors.map((sensor) => {
    const signal = MAIN_SIGNAL[sensor.kind];
    const [reported] = memoryOf(sensor.memory).signals?.[signal] ?? [];
    const isCall = signal === 'sos' || signal === 'fall';
    const on =
      isCall && sensor.memory
        ? open.some(({ sourceKey }) => sourceKey.startsWith(`device:${sensor.id}:${signal}:`))
        : reported;
    const alarming = on && DANGERS.some((danger) => danger === signal) ? 1 : 0;
    return { ...sensor, reading: on === undefined ? null : SIGNALS[signal][on ? 0 : 1], alarming };
  });
}

async function withHolders<Event extends { deviceId: string; occurredAt: string }>(
  work: Work,
  events: Event[],
): Promise<(Event & { holder: string | null })[]> {
  const elders = await work.db.selectFrom('elder').select(['eldersUniqueNo', 'eldersName']).execute();
  const names = new Map(elders.map((elder) => [elder.eldersUniqueNo, elder.eldersName]));
  const rows = [];
  for (const event of events) {
    const { eldersUniqueNo, place } = await holderAt(work, event.deviceId, event.occurredAt);
    rows.push({ ...event, holder: names.get(eldersUniqueNo ?? '') ?? place });
  }
  return rows;
}

export const signalRoutes: Route[] = [
  ...settingsRoutes(deviceRules),
  ...listRoutes(
    sensorList,
    (work) =>
      deviceRows(work)
        .select('state.memory')
        .where('device.retired', '=', 0)
        .where('device.kind', 'in', Object.keys(SENSOR_KINDS) as SensorKind[])
        .$narrowType<{ kind: SensorKind }>(),
    withReadings,
  ),
  ...listRoutes(
    eventList,
    ({ db }, { day }) => {
      const events = db
        .selectFrom('deviceEvent as event')
        .innerJoin('device', 'device.id', 'event.deviceId')
        .select([
          'event.id',
          'deviceId',
          'occurredAt',
          'summary',
          'isAlarm',
          'payload',
          'event.createTime',
          'name',
          'sn',
        ]);
      return day ? events.where('occurredAt', '>=', startOfDay(day)).where('occurredAt', '<=', endOfDay(day)) : events;
    },
    withHolders,
  ),
  stagedRoute(brokerStatus, async ({ runtime }) => intakeOf(runtime).broker),
];
