import { Input } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { formatYuan, parseYuan } from '#platform/shared';
import type { InputProps } from './input-props';

/** What cannot be read as an amount is passed on as typed, so that the field's rule refuses it instead of rounding. */
function valueOf(text: string): number | string | null {
  const plain = text.normalize('NFKC').replace('。', '.').replace(/[,\s]/g, '');
  return plain === '' ? null : (parseYuan(plain) ?? text);
}

/** Shows yuan and holds fen. */
export function MoneyInput({ value, onChange, ...props }: InputProps<number | string>): ReactNode {
  const [typed, setTyped] = useState<string>();
  const tidy = typeof value === 'number' ? formatYuan(value) : (value ?? '');
  return (
    <Input
      {...props}
      inputMode="decimal"
      suffix="元"
      value={typed !== undefined && valueOf(typed) === value ? typed : tidy}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange?.(valueOf(target.value));
      }}
      onFocus={({ target }) => target.select()}
      onBlur={() => setTyped(undefined)}
    />
  );
}
