import { Alert, Button, Form } from 'antd';
import type { ReactNode } from 'react';
import { login, updatePassword } from '#domains/system/shared';
import { dropToken, FieldItems, request, storeToken, useCallForm } from '#platform/web';

/** A change ends all of the user's sessions, so this one signs in again with the new password. */
export function PasswordForm({ username }: { username: string }): ReactNode {
  const { form, formProps, pending, failure } = useCallForm(updatePassword, {
    onDone() {
      dropToken();
      void request(login, { username, password: String(form.getFieldValue('password')) })
        .then(({ token }) => storeToken(token))
        .finally(() => location.reload());
    },
  });
  return (
    <Form {...formProps}>
      <FieldItems fields={updatePassword.fields} />
      {failure && <Alert className="spaced" type="error" showIcon title={failure} />}
      <Button block type="primary" htmlType="submit" loading={pending}>
        修改密码
      </Button>
    </Form>
  );
}
