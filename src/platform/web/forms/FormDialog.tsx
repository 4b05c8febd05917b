import { Alert, App, Form } from 'antd';
import type { ReactNode } from 'react';
import type { Call } from '#platform/shared';
import { useCloseDialog } from '../page/dialogs';
import { Dialog } from '../parts/Dialog';
import { FieldItems } from './FieldItem';
import { useCallForm } from './use-call-form';
import type { CallFormOptions } from './use-call-form';

interface Props<C extends Call> extends CallFormOptions<C> {
  call: C;
  title?: string;
  okText?: string;
  width?: number;
  only?: readonly (keyof C['fields'] & string)[];
  /** Replaces the generated fields. */
  children?: ReactNode;
}

/** A whole form from a contract. Without `onDone` it just says that it worked. */
export function FormDialog<C extends Call>({
  call,
  title = call.title,
  okText = '保存',
  width = 600,
  only,
  children,
  initial,
  onDone,
}: Props<C>): ReactNode {
  const close = useCloseDialog();
  const { message } = App.useApp();
  const { form, formProps, pending, failure } = useCallForm(call, {
    initial,
    onDone(result) {
      close();
      if (onDone) onDone(result);
      else void message.success('已保存');
    },
  });
  return (
    <Dialog title={title} width={width} okText={okText} confirmLoading={pending} onOk={() => form.submit()}>
      <Form {...formProps}>
        <div className="field-grid">{children ?? <FieldItems fields={call.fields} only={only} />}</div>
        {failure && <Alert type="error" showIcon title={failure} />}
        <button type="submit" hidden />
      </Form>
    </Dialog>
  );
}
