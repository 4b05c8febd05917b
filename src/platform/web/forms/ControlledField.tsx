import { Form } from 'antd';
import { useId } from 'react';
import type { ReactNode } from 'react';
import type { Field } from '#platform/shared';
import { FieldInput } from './FieldInput';
import type { InputProps } from './input-props';

interface Props extends InputProps<unknown> {
  field: Field;
  problem?: string;
  /** A control to use instead of the usual one. */
  render?: (props: InputProps<unknown>) => ReactNode;
}

/** A labelled field whose value the caller holds, for editors that are not one call's form. */
export function ControlledField({ field: { spec }, problem, render, className, ...rest }: Props): ReactNode {
  const id = useId();
  const props = { ...rest, id, onChange: (value: unknown) => rest.onChange?.(value === '' ? null : value) };
  return (
    <Form.Item
      className={className}
      label={spec.label}
      htmlFor={id}
      required={spec.blank === 'refused'}
      extra={spec.hint}
      help={problem}
      validateStatus={problem ? 'error' : undefined}
    >
      {render ? render(props) : <FieldInput spec={spec} {...props} />}
    </Form.Item>
  );
}
