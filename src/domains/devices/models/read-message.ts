import { VITAL_KINDS } from '#domains/vitals/shared';
import type { VitalKind } from '#domains/vitals/shared';
import { isMoment, isRecord, momentAt, shortened } from '#platform/shared';
import { applyMapping } from './apply-mapping';
import type { MappingRule } from './contract';
import { messageParts, SIGNAL_NAMES, SIGNALS } from './message';
import type { Message } from './message';

export const MAX_MESSAGE_BYTES = 256 * 1024;

export interface Reading {
  /** Absent when nothing in it could be read. */
  message?: Message;
  problems: string[];
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    return undefined;
  }
}

/** Part by part, so that a bad battery figure cannot hide the call for help beside it. */
export function readMessage(payload: Buffer, rules?: readonly MappingRule[]): Reading {
  if (payload.length > MAX_MESSAGE_BYTES) return { problems: [`消息超过 ${MAX_MESSAGE_BYTES / 1024} KB`] };
  const given = parseJson(payload.toString());
  if (!isRecord(given)) return { problems: ['不是 JSON 对象'] };
  const message: Record<string, unknown> = {};
  const [problems, unknown]: [string[], string[]] = [[], []];
  for (const [name, value] of Object.entries(rules ? applyMapping(rules, given) : given)) {
    if (value === null) continue;
    const part = Object.hasOwn(messageParts, name) && messageParts[name as keyof Message].safeParse(value);
    if (!part) unknown.push(name);
    else if (part.success) message[name] = part.data;
    else problems.push(`${[name, ...(part.error.issues[0]?.path ?? [])].map(String).join('.')} 的值不对`);
  }
  const saysNothing = Object.keys(message).every((name) => name === 'id' || name === 'time');
  const strange = rules ? Object.keys(given) : unknown;
  if (saysNothing && problems.length === 0 && strange.length > 0)
    problems.push(`没有认识的字段：${shortened(strange.join('、'), 60)}`);
  return saysNothing && problems.length > 0 ? { problems } : { message, problems };
}

/** Unix seconds or milliseconds, ISO 8601, or a moment in Beijing time. */
export function momentOf(time: string | number): string | undefined {
  const text = String(time).replace('T', ' ');
  if (isMoment(text)) return text;
  const figure = Number(time);
  const zoned = /(Z|[+-]\d\d:?\d\d)$/.test(text) ? String(time) : `${text}+08:00`;
  const epochMs = Number.isNaN(figure) ? Date.parse(zoned) : figure * (figure < 1e11 ? 1000 : 1);
  return epochMs > 0 && epochMs < 4e12 ? momentAt(epochMs) : undefined;
}

export function describeMessage(message: Message): string {
  const { battery, tag, location, vitals = {}, sleep } = message;
  const parts = [
    ...SIGNAL_NAMES.map((name) => message[name] !== undefined && SIGNALS[name][message[name] ? 0 : 1]),
    tag && `读到标签 ${tag}`,
    location && `位置 ${location.lng.toFixed(5)}, ${location.lat.toFixed(5)}`,
    ...Object.entries(vitals).map(
      ([kind, values]) => `${VITAL_KINDS[kind as VitalKind].label} ${Object.values(values).join('/')}`,
    ),
    sleep && '睡眠报告',
    battery !== undefined && `电量 ${battery}%`,
  ];
  return parts.filter(Boolean).join('，').slice(0, 300) || '心跳';
}
