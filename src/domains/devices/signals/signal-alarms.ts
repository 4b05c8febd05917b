import { amendAlarm, raiseAlarm } from '#domains/alarms/server';
import { readSettings } from '#platform/server';
import type { Work } from '#platform/server';
import { formatMoment, minutesBetween, timeOf } from '#platform/shared';
import { SIGNAL_NAMES, SIGNALS } from '../models/message';
import type { Message, Signal } from '../models/message';
import { deviceRows } from '../register/device-rows';
import { holderAt } from '../register/holders';
import { deviceRules } from './contract';
import type { DeviceState } from './device-state';

/** Nothing mutes these: not a leave, a repair, a missing binding or a late arrival. */
export const DANGERS = ['sos', 'fall', 'smoke', 'gas', 'water'] as const;
type Danger = (typeof DANGERS)[number];

const LATE_MINUTES = 2;

export const isDanger = (message: Message): boolean => DANGERS.some((signal) => message[signal]);

/** Whether a moment's time of day is in a span, which may run past midnight. */
export function isBetween(moment: string, from: string, to: string): boolean {
  const time = timeOf(moment);
  return from < to ? from <= time && time < to : time >= from || time < to;
}

/** Remembers the signals that are newer than the known ones, and gives those that changed. */
export function noteSignals({ memory }: DeviceState, message: Message, at: string): Signal[] {
  const signals = (memory.signals ??= {});
  return SIGNAL_NAMES.filter((name) => {
    const on = message[name];
    const [wasOn, since = at, knownAt = at] = signals[name] ?? [];
    if (on === undefined || at < knownAt) return false;
    signals[name] = [on, on === wasOn ? since : at, at];
    return on !== (wasOn ?? false);
  });
}

/** A slow clock looks just like a late message, so staff also learn where the device is now. */
async function explainLate(work: Work, { id }: DeviceState, at: string): Promise<string> {
  const { place, eldersName } = await deviceRows(work).where('device.id', '=', id).executeTakeFirstOrThrow();
  const where = [place, eldersName].filter(Boolean).join(' ');
  return `，设备记录的时间是 ${formatMoment(at)}${where && `，设备现在在 ${where}`}`;
}

export async function raiseSignal(work: Work, device: DeviceState, signal: Danger | 'door', at: string): Promise<void> {
  const { eldersUniqueNo, place } = await holderAt(work, device.id, at);
  const late = minutesBetween(at, work.now) >= LATE_MINUTES ? await explainLate(work, device, at) : '';
  await raiseAlarm(work, {
    sourceKey: `device:${device.id}:${signal}:${eldersUniqueNo ?? ''}`,
    kind: signal,
    eldersUniqueNo,
    place,
    level: signal === 'door' || signal === 'water' ? 'warn' : 'urgent',
    title: signal === 'door' ? '夜间开门' : SIGNALS[signal][0],
    detail: `${device.name}（${device.sn}）${late}`,
  });
}

/** A door that opens by day is no news. A sensor that clears tells whoever is on the way. */
export async function followChanges(
  work: Work,
  device: DeviceState,
  message: Message,
  changed: Signal[],
  at: string,
): Promise<void> {
  for (const signal of changed) {
    if (signal === 'doorOpen' && message.doorOpen) {
      const { nightFrom, nightTo } = await readSettings(work, deviceRules);
      if (isBetween(at, nightFrom, nightTo)) await raiseSignal(work, device, 'door', at);
    } else if (['smoke', 'gas', 'water'].includes(signal) && !message[signal]) {
      const { eldersUniqueNo } = await holderAt(work, device.id, at);
      await amendAlarm(work, `device:${device.id}:${signal}:${eldersUniqueNo ?? ''}`, `${timeOf(at)} 设备报告已恢复`);
    }
  }
}
