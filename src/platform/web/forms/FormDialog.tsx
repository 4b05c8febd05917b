import { Alert, App, Form } from 'antd';
import { useRef } from 'react';
import type { ReactNode } from 'react';
import type { Call } from '#platform/shared';
import { useCloseDialog } from '../page/dialogs';
import { usePhone } from '../page/use-narrow';
import { Dialog } from '../parts/Dialog';
import { FieldItems } from './FieldItem';
import { useCallForm } from './use-call-form';
import type { CallFormOptions } from './use-call-form';

const TYPED_IN = ':is(input, textarea):enabled:not([type=radio], [type=checkbox], [type=file])';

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
  const fields = useRef<HTMLDivElement>(null);
  const phone = usePhone();

  /** Not on a phone, where the keyboard would cover the form, nor once the user has chosen a field. */
  function focusFirstField(): void {
    if (phone || fields.current?.closest('form')?.contains(document.activeElement)) return;
    fields.current?.querySelector<HTMLElement>(TYPED_IN)?.focus({ preventScroll: true });
  }
  return (
    <Dialog
      afterOpenChange={focusFirstField}
      title={title}
      width={width}
      okText={okText}
      confirmLoading={pending}
      onOk={() => form.submit()}
    >
      <Form {...formProps}>
        <div ref={fields} className="field-grid">
          {children ?? <FieldItems fields={call.fields} only={only} />}
        </div>
        {failure && <Alert type="error" showIcon title={failure} />}
        <button type="submit" hidden />
      </Form>
    </Dialog>
  );
}
