import { Alert, Button, Form, Input } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { login } from '#domains/system/shared';
import { HOME_PATH } from '#platform/shared';
import type { GivenTo } from '#platform/shared';
import { messageOf, request, storeToken } from '#platform/web';
import { Gate } from './Gate';

/** Only our own pages, so that a crafted link cannot send a user elsewhere. */
function ownPath(redirect: string | null): string {
  const url = new URL(redirect ?? HOME_PATH, location.origin);
  return url.origin === location.origin ? url.href : HOME_PATH;
}

export default function SignInPage(): ReactNode {
  const [search] = useSearchParams();
  const [state, setState] = useState<{ pending?: boolean; failure?: string }>({});

  async function signIn(credentials: GivenTo<typeof login>): Promise<void> {
    setState({ pending: true });
    try {
      storeToken((await request(login, credentials)).token);
      location.replace(ownPath(search.get('redirect')));
    } catch (error) {
      setState({ failure: messageOf(error) });
    }
  }

  return (
    <Gate subtitle="养老机构管理系统">
      <Form layout="vertical" size="large" requiredMark={false} onFinish={signIn}>
        <Form.Item name="username" label="账号" rules={[{ required: true, message: '请输入账号' }]}>
          <Input autoFocus autoComplete="username" autoCapitalize="none" />
        </Form.Item>
        <Form.Item name="password" label="密码" rules={[{ required: true, message: '请输入密码' }]}>
          <Input.Password autoComplete="current-password" />
        </Form.Item>
        {state.failure && <Alert className="spaced" type="error" showIcon title={state.failure} />}
        <Button block type="primary" htmlType="submit" loading={state.pending}>
          登录
        </Button>
      </Form>
    </Gate>
  );
}
