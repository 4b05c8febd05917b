import { ConfigProvider } from 'antd';
import type { ThemeConfig } from 'antd';
import zhCN from 'antd/es/locale/zh_CN';
import { lazy, Suspense } from 'react';
import type { ComponentType, ReactNode } from 'react';
import { BrowserRouter, Navigate, useLocation } from 'react-router';
import { HOME_PATH } from '#platform/shared';
import { storedToken } from '#platform/web';

const SIGN_IN_PATH = '/user/login';
const SignInPage = lazy(() => import('./SignInPage'));

/** A locked field holds a fact that must still be read: whose form this is, or what an ID number says. */
const lockedText = { colorTextDisabled: '#475467' };

const theme: ThemeConfig = {
  token: {
    colorPrimary: '#1890FF',
    colorLink: '#096dd9',
    borderRadius: 4,
    colorTextDescription: '#667085',
    fontFamily: 'inherit',
  },
  components: {
    Input: lockedText,
    Select: lockedText,
    DatePicker: lockedText,
    Radio: { buttonCheckedColorDisabled: lockedText.colorTextDisabled },
    Form: { itemMarginBottom: 16, verticalLabelPadding: '0 0 4px' },
    Menu: { itemHeight: 36 },
  },
};

function Guard({ Console }: { Console: ComponentType }): ReactNode {
  const { pathname, search } = useLocation();
  if (storedToken())
    return pathname === '/' || pathname === SIGN_IN_PATH ? <Navigate replace to={HOME_PATH} /> : <Console />;
  if (pathname === SIGN_IN_PATH) return <SignInPage />;
  const redirect = pathname === '/' || pathname === '/user' ? '' : `?redirect=${encodeURIComponent(pathname + search)}`;
  return <Navigate replace to={SIGN_IN_PATH + redirect} />;
}

/** `Console` loads only after sign-in, which keeps the first page small. */
export function Root({ Console }: { Console: ComponentType }): ReactNode {
  return (
    <ConfigProvider locale={zhCN} theme={theme} button={{ autoInsertSpace: false }}>
      <BrowserRouter useTransitions={false}>
        <Suspense>
          <Guard Console={Console} />
        </Suspense>
      </BrowserRouter>
    </ConfigProvider>
  );
}
