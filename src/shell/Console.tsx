import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { App, Button } from 'antd';
import dayjs from 'dayjs';
import 'dayjs/locale/zh-cn';
import { useEffect, useMemo } from 'react';
import type { ReactNode } from 'react';
import { currentUser, userPermissions } from '#domains/system/shared';
import type { UserInfo } from '#domains/system/shared';
import {
  CallFailure,
  DialogHost,
  LoadFailure,
  openPushChannel,
  request,
  useCall,
  WorkplaceContext,
  storedToken,
} from '#platform/web';
import type { WebDomain } from '#platform/web';
import { Frame } from './Frame';
import { Gate } from './Gate';
import { PasswordForm } from './PasswordForm';
import { signOut } from './sign-out';

dayjs.locale('zh-cn');

const queries = new QueryClient({
  defaultOptions: {
    // The server is often on the home's own network, so the browser's idea of being offline means little.
    queries: {
      networkMode: 'always',
      retry: (tries, error) => tries < 1 && error instanceof CallFailure && error.code === 0,
    },
  },
});

/** When the socket drops because the session has ended, this call's 401 signs the screen out. */
function askIfSignedIn(): void {
  if (storedToken()) request(currentUser).catch(() => null);
}

function Workspace({ user, domains }: { user: UserInfo; domains: readonly WebDomain[] }): ReactNode {
  const access = useCall(userPermissions);
  const { data } = access;
  const workplace = useMemo(
    () => ({
      stationName: user.stationName,
      actions: new Set(data?.auth.map(({ action }) => action)),
      extensions: domains.flatMap((domain) => domain.extensions ?? []),
    }),
    [user.stationName, data, domains],
  );
  useEffect(() => openPushChannel(user.id, askIfSignedIn), [user.id]);

  if (!data) return <LoadFailure query={access} />;
  return (
    <WorkplaceContext value={workplace}>
      <DialogHost>
        <Frame user={user} menu={data.menu} domains={domains} />
      </DialogHost>
    </WorkplaceContext>
  );
}

function SignedIn({ domains }: { domains: readonly WebDomain[] }): ReactNode {
  const query = useCall(currentUser);
  const user = query.data;
  if (!user) return <LoadFailure query={query} />;
  if (!user.mustChangePassword) return <Workspace user={user} domains={domains} />;
  return (
    <Gate subtitle={`${user.realname}，请先把初始密码换成自己的密码`}>
      <PasswordForm username={user.username} />
      <Button block type="link" onClick={signOut}>
        退出登录
      </Button>
    </Gate>
  );
}

export function Console({ domains }: { domains: readonly WebDomain[] }): ReactNode {
  return (
    <QueryClientProvider client={queries}>
      <App message={{ maxCount: 2 }}>
        <SignedIn domains={domains} />
      </App>
    </QueryClientProvider>
  );
}
