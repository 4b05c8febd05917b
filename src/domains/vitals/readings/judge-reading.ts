import { Refusal } from '#platform/shared';
import { VITAL_KINDS } from './kinds';
import type { KindSpec, Limits, Measure, VitalKind, VitalLevel } from './kinds';

function isPast(
  { below = -Infinity, atMost = -Infinity, atLeast = Infinity, above = Infinity }: Limits,
  value: number,
): boolean {
  return value < below || value <= atMost || value >= atLeast || value > above;
}

export function levelOf({ warn, urgent }: Measure, value: number): VitalLevel {
  return isPast(urgent, value) ? 'urgent' : isPast(warn, value) ? 'warn' : 'normal';
}

function givenMeasures({ label, measures, oneOf }: KindSpec, values: Record<string, number>): [string, Measure][] {
  const all = Object.entries(measures);
  const wanted = all.map(([name, measure]) => `${measure.label}（${name}）`).join(oneOf ? '或' : '和');
  const given = all.filter(([name]) => values[name] !== undefined);
  if (given.length < Object.keys(values).length || (oneOf && given.length !== 1))
    throw new Refusal(`${label}只能填${wanted}`, 'values');
  const [missing] = oneOf ? [] : all.filter(([name]) => values[name] === undefined);
  if (missing) throw new Refusal(`请填写${missing[1].label}`, `values.${missing[0]}`);
  return given;
}

/** Refuses what nobody can have measured. Otherwise the worse level wins. */
export function judgeReading(kind: VitalKind, values: Record<string, number>): { level: VitalLevel; summary: string } {
  const spec: KindSpec = VITAL_KINDS[kind];
  const given = givenMeasures(spec, values).map(([name, measure]) => ({ name, measure, value: values[name] ?? NaN }));
  for (const { name, measure, value } of given) {
    const [least, most] = measure.plausible;
    if (value < least || value > most)
      throw new Refusal(`${measure.label} ${value} 不在 ${least} 到 ${most} 之间，请核对是否输错`, `values.${name}`);
  }
  if (kind === 'bloodPressure' && (values.diastolic ?? 0) >= (values.systolic ?? 0)) {
    throw new Refusal('舒张压应低于收缩压，请核对是否填反', 'values.diastolic');
  }
  const levels = given.map(({ measure, value }) => levelOf(measure, value));
  const label = spec.oneOf ? given[0]?.measure.label : spec.label;
  return {
    level: levels.includes('urgent') ? 'urgent' : levels.includes('warn') ? 'warn' : 'normal',
    summary: `${label} ${given.map(({ value }) => value).join('/')} ${spec.unit}`,
  };
}
