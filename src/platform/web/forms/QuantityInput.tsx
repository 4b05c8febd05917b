import { Input } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { formatQuantity, parseQuantity } from '#platform/shared';
import type { InputProps } from './input-props';

/** Text that is no quantity is passed on as NaN, so that the field's rule explains it. */
const valueOf = (text: string): number | null => (text.trim() === '' ? null : (parseQuantity(text) ?? NaN));

export function QuantityInput({ value, onChange, ...props }: InputProps<number>): ReactNode {
  const [typed, setTyped] = useState('');
  const stored = typeof value === 'number' ? formatQuantity(value) : '';
  return (
    <Input
      {...props}
      inputMode="decimal"
      autoComplete="off"
      value={Object.is(valueOf(typed), value) ? typed : stored}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange?.(valueOf(target.value));
      }}
    />
  );
}
