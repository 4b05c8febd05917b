import { Button, Result, Skeleton } from 'antd';
import { Component, memo, Suspense, useCallback, useMemo } from 'react';
import type { ComponentType, ReactNode } from 'react';
import { Link, NavigationType, parsePath, Route, Routes, UNSAFE_LocationContext } from 'react-router';
import { HOME_PATH } from '#platform/shared';
import { PageContext } from '#platform/web';

/** One broken page must not take the alarm banner down with it. */
class PageBoundary extends Component<{ children: ReactNode }, { broken: boolean }> {
  override state = { broken: false };

  static getDerivedStateFromError(): { broken: boolean } {
    return { broken: true };
  }

  override render(): ReactNode {
    if (!this.state.broken) return this.props.children;
    const reload = <Button onClick={() => location.reload()}>刷新</Button>;
    return (
      <Result status="warning" title="这个页面没能打开" subTitle="可能是网络断了，或系统刚刚升级" extra={reload} />
    );
  }
}

interface Props {
  address: string;
  /** The screen's path, with its parameters. */
  pattern?: string;
  Page?: ComponentType;
  active: boolean;
  rename: (key: string, title: string) => void;
}

/** A page at its own address, which keeps its state while another tab is in front. */
export const TabPage = memo(function TabPage({ address, pattern, Page, active, rename }: Props): ReactNode {
  const setTitle = useCallback((title: string) => rename(address, title), [address, rename]);
  const page = useMemo(() => ({ active, setTitle }), [active, setTitle]);
  // `<Routes location>` would also work, but renders every kept page again on each navigation.
  const ownLocation = useMemo(() => {
    const location = { pathname: '/', search: '', hash: '', state: null, key: address, ...parsePath(address) };
    return { location, navigationType: NavigationType.Pop };
  }, [address]);
  const missing = (
    <Result
      status="404"
      title="404"
      subTitle="没有这个页面，或您没有权限打开它"
      extra={<Link to={HOME_PATH}>返回首页</Link>}
    />
  );
  return (
    <div className="page" data-address={address} hidden={!active}>
      <PageContext value={page}>
        <PageBoundary>
          <Suspense fallback={<Skeleton active className="panel" />}>
            <UNSAFE_LocationContext value={ownLocation}>
              <Routes>
                <Route path={pattern ?? '*'} element={Page ? <Page /> : missing} />
              </Routes>
            </UNSAFE_LocationContext>
          </Suspense>
        </PageBoundary>
      </PageContext>
    </div>
  );
});
