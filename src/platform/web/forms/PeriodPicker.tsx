import type { ReactNode } from 'react';
import { DateInput } from './DateInput';

const NOUNS = { day: '日期', month: '月份' };

interface Props<Value> {
  kind: keyof typeof NOUNS;
  value: Value;
  onChange: (value: Value) => void;
}

/** The day or month that a screen shows. It cannot be emptied. */
export function PeriodPicker({ kind, value, onChange, label }: Props<string> & { label?: string }): ReactNode {
  return (
    <DateInput
      kind={kind}
      className="short-date"
      aria-label={label ?? NOUNS[kind]}
      allowClear={false}
      value={value}
      onChange={(picked) => picked && onChange(picked)}
    />
  );
}

/** The first and the last day or month that a screen shows. */
export function SpanPicker({ kind, value, onChange }: Props<{ from: string; to: string }>): ReactNode {
  const { from, to } = value;
  return (
    <>
      <PeriodPicker
        kind={kind}
        label={`开始${NOUNS[kind]}`}
        value={from}
        onChange={(next) => onChange({ from: next, to })}
      />
      至
      <PeriodPicker
        kind={kind}
        label={`结束${NOUNS[kind]}`}
        value={to}
        onChange={(next) => onChange({ from, to: next })}
      />
    </>
  );
}
