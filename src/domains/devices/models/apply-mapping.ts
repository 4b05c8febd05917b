import { isRecord, MILLI, splitCsv } from '#platform/shared';
import type { MappingRule } from './contract';
import { SIGNALS } from './message';

const ON = ['true', '1', 'on', 'yes'];
const AS_GIVEN = new Set(['id', 'time', 'tag', 'sleep.start', 'sleep.stages']);
/** Targets that take one of two words. */
const WORDS: Record<string, [on: string, off: string]> = {
  direction: ['out', 'in'],
  'location.datum': ['gcj02', 'wgs84'],
};

function valueAt(root: unknown, path: string): unknown {
  const steps = path.split(/[.[\]]+/).filter(Boolean);
  return steps.reduce<unknown>(
    (value, step) =>
      typeof value === 'object' && value && Object.hasOwn(value, step) ? Reflect.get(value, step) : undefined,
    root,
  );
}

function convert(value: unknown, { target, when, scale }: MappingRule): unknown {
  if (AS_GIVEN.has(target) || typeof value === 'object') return value;
  const text = String(value as string | number | boolean)
    .trim()
    .toLowerCase();
  const isOn = (when ? splitCsv(when.normalize('NFKC').toLowerCase()) : ON).includes(text);
  if (Object.hasOwn(SIGNALS, target)) return isOn;
  if (WORDS[target]) return WORDS[target][isOn ? 0 : 1];
  return Number(((Number(text) * (scale ?? MILLI)) / MILLI).toPrecision(12));
}

/** A vendor's message in the standard's shape, not yet checked. Of several rules for one signal, any turns it on. */
export function applyMapping(rules: readonly MappingRule[], given: unknown): Record<string, unknown> {
  const mapped: Record<string, unknown> = {};
  for (const rule of rules) {
    const value = valueAt(given, rule.source);
    if (value === undefined || value === null || (typeof value === 'string' && !value.trim())) continue;
    const steps = rule.target.split('.');
    const last = steps.pop() ?? '';
    let holder = mapped;
    for (const step of steps) {
      const inner = holder[step];
      holder = holder[step] = isRecord(inner) ? inner : {};
    }
    if (holder[last] !== true) holder[last] = convert(value, rule);
  }
  return mapped;
}
