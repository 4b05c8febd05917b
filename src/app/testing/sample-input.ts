import type { Fields, FieldSpec, Reference } from '#platform/shared';

/** Gives the id for the reference at a dotted path. */
type IdFor = (reference: Reference, path: string) => unknown;

const SAMPLES: Partial<Record<FieldSpec['kind'], unknown>> = {
  text: 'sample',
  longText: 'sample',
  password: 'sample-password',
  idCard: '11010519491231002X',
  phone: '13800001000',
  image: 'common/sample.png',
  file: 'common/sample.pdf',
  flag: 0,
  day: '2026-05-15',
  moment: '2026-05-15 08:00:00',
  month: '2026-04',
  times: '08:00',
  region: '{"provinceName":"浙江省"}',
};

function sampleOf(spec: FieldSpec, idFor: IdFor, path: string): unknown {
  if (spec.reference) return idFor(spec.reference, path);
  if (spec.items) return [sampleInput(spec.items, idFor, `${path}.0.`)];
  if (spec.dictionary) return Object.keys(spec.dictionary.items)[0];
  if (spec.choices) return Object.keys(spec.choices)[0];
  if (['integer', 'money', 'quantity'].includes(spec.kind)) return Math.max(spec.min ?? 1, 1);
  const sample = spec.example ?? SAMPLES[spec.kind];
  if (sample === undefined) throw new Error(`No sample for ${path}, a field of kind ${spec.kind}`);
  return sample;
}

/** Well-formed input for a call: what it requires, and every reference that it can take. */
export function sampleInput(fields: Fields, idFor: IdFor, prefix = ''): Record<string, unknown> {
  const wanted = Object.entries(fields).filter(
    ([, { spec }]) => spec.reference ?? spec.items ?? (spec.blank === 'refused' && !spec.keptIfAbsent),
  );
  return Object.fromEntries(wanted.map(([name, { spec }]) => [name, sampleOf(spec, idFor, prefix + name)]));
}
