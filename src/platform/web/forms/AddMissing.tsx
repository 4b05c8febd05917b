import { Form } from 'antd';
import type { ReactNode } from 'react';
import type { Catalogue, Fields } from '#platform/shared';
import { RowAction } from '../parts/ActionButton';
import { FormDialog } from './FormDialog';

/** Adds what a picker lacks without leaving the form, and chooses it in the field `name`. */
export function AddMissing<F extends Fields>({ to, name }: { to: Catalogue<F>; name?: string }): ReactNode {
  const form = Form.useFormInstance();
  const choose = ({ id }: { id: string }): void => form.setFields([{ name, value: id, errors: [] }]);
  return (
    <RowAction needs={to.add} opens={<FormDialog call={to.add} onDone={name ? choose : undefined} />}>
      找不到？{to.add.title}
    </RowAction>
  );
}
