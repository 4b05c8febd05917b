import { Select } from 'antd';
import type { ReactNode } from 'react';
import { call, compareNames, dictionaryPath, optionsSchema, splitCsv } from '#platform/shared';
import type { FieldSpec } from '#platform/shared';
import { useCall } from '../api/use-call';
import type { InputProps } from './input-props';

type Props = InputProps<string> & { spec: FieldSpec };

const HALF_HOURS = Array.from(
  { length: 48 },
  (_, index) => `${String(((index >> 1) + 5) % 24).padStart(2, '0')}:${index % 2 ? '30' : '00'}`,
);

export const optionsOfChoices = (choices: FieldSpec['choices'] = {}): { value: string; label: string }[] =>
  Object.entries(choices).map(([value, label]) => ({ value, label }));

export function ChoiceSelect({ spec, value, onChange, ...props }: Props): ReactNode {
  return (
    <Select
      {...props}
      allowClear={spec.blank === 'null'}
      options={optionsOfChoices(spec.choices)}
      value={value}
      onChange={(code) => onChange?.(code ?? null)}
    />
  );
}

export function ChoicesSelect({ spec, value, onChange, ...props }: Props): ReactNode {
  const change = (codes: string[]): void => onChange?.(codes.join(',') || null);
  return (
    <Select
      {...props}
      mode="multiple"
      showSearch={false}
      options={optionsOfChoices(spec.choices)}
      value={splitCsv(value)}
      onChange={change}
    />
  );
}

/** Offers the half hours, and takes any other time that is typed. */
export function TimesSelect({ spec, value, onChange, ...props }: Props): ReactNode {
  const change = (typed: string[]): void => {
    const times = typed.map((time) => time.normalize('NFKC').trim().padStart(5, '0'));
    onChange?.(
      times
        .slice(-(spec.max ?? times.length))
        .sort()
        .join(',') || null,
    );
  };
  return (
    <Select
      {...props}
      mode="tags"
      options={HALF_HOURS.map((time) => ({ value: time }))}
      value={splitCsv(value)}
      onChange={change}
    />
  );
}

export function ReferenceSelect({ spec, value, onChange, ...props }: Props): ReactNode {
  const source = call.get(
    spec.dictionary ? dictionaryPath(spec.dictionary.code) : (spec.reference?.optionsPath ?? ''),
    {
      title: spec.label,
      permission: 'signedIn',
      result: optionsSchema,
    },
  );
  const { data = [], isPending, error } = useCall(source);
  const numbered = !spec.dictionary && data.every(({ text }) => /\d/.test(text));
  const options = numbered ? data.toSorted((a, b) => compareNames(a.text, b.text)) : data;
  return (
    <Select
      {...props}
      showSearch={{ optionFilterProp: 'label' }}
      allowClear={spec.blank === 'null'}
      loading={isPending}
      notFoundContent={error ? error.message : `没有可选的${spec.label}`}
      options={options.map((option) => ({ value: option.value, label: option.text }))}
      mode={spec.many ? 'multiple' : undefined}
      value={isPending ? undefined : spec.many ? splitCsv(value) : value}
      onChange={(ids?: string | string[]) => onChange?.(String(ids ?? '') || null)}
    />
  );
}
