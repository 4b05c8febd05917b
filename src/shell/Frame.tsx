import { MenuFoldOutlined, MenuUnfoldOutlined } from '@ant-design/icons';
import { Button, Drawer, Layout, Tabs } from 'antd';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { MenuItem, UserInfo } from '#domains/system/shared';
import { HOME_PATH } from '#platform/shared';
import { useMobile, usePhone, useRemembered } from '#platform/web';
import type { WebDomain } from '#platform/web';
import { Banners } from './Banners';
import { screenAt } from './menu-tree';
import { PhoneBar } from './PhoneBar';
import { SideMenu } from './SideMenu';
import { TabPage } from './TabPage';
import { useTabs } from './use-tabs';
import { UserMenu } from './UserMenu';
import './frame.css';

export function Frame({
  user,
  menu,
  domains,
}: {
  user: UserInfo;
  menu: MenuItem[];
  domains: readonly WebDomain[];
}): ReactNode {
  const mobile = useMobile();
  const phone = usePhone();
  const navigate = useNavigate();
  const [collapsed, setCollapsed] = useRemembered('menuCollapsed', false);
  const [drawerOpen, setDrawerOpen] = useState(false);
  const { keys, activeKey, titles, rename, close } = useTabs();

  const screenOf = (key: string): MenuItem | undefined => screenAt(menu, key.split('?')[0] ?? key);
  const titleOf = (key: string): string => titles[key] ?? screenOf(key)?.meta.title ?? '404';
  const title = titleOf(activeKey);
  useEffect(() => {
    document.title = activeKey === HOME_PATH ? '颐养' : `颐养 · ${title}`;
  }, [activeKey, title]);

  return (
    <div className="frame">
      <Banners />
      <Layout hasSider={!mobile}>
        {mobile ? (
          <Drawer
            open={drawerOpen}
            placement="left"
            size={220}
            closable={false}
            classNames={{ body: 'menu-drawer' }}
            onClose={() => setDrawerOpen(false)}
          >
            <SideMenu menu={menu} onPick={() => setDrawerOpen(false)} />
          </Drawer>
        ) : (
          <Layout.Sider theme="light" width={200} collapsed={collapsed}>
            <SideMenu menu={menu} collapsed={collapsed} />
          </Layout.Sider>
        )}
        <div className="workarea">
          <header>
            <Button
              type="text"
              aria-label="菜单"
              icon={mobile || collapsed ? <MenuUnfoldOutlined /> : <MenuFoldOutlined />}
              onClick={() => (mobile ? setDrawerOpen(true) : setCollapsed(!collapsed))}
            />
            <h1>{mobile ? title : user.stationName}</h1>
            <UserMenu user={user} />
          </header>
          {!mobile && (
            <Tabs
              className="page-tabs"
              type="editable-card"
              size="small"
              hideAdd
              activeKey={activeKey}
              items={keys.map((key) => ({ key, label: titleOf(key), closable: key !== HOME_PATH }))}
              locale={{ removeAriaLabel: '关闭页签' }}
              onChange={(key) => navigate(key)}
              onEdit={(key) => typeof key === 'string' && close(key)}
            />
          )}
          <main>
            {keys.map((key) => {
              const screen = screenOf(key);
              const Page = domains.map(({ pages }) => pages[screen?.component ?? '']).find(Boolean);
              return (
                <TabPage
                  key={key}
                  address={key}
                  pattern={screen?.path}
                  Page={Page}
                  active={key === activeKey}
                  rename={rename}
                />
              );
            })}
          </main>
          {phone && <PhoneBar />}
        </div>
      </Layout>
    </div>
  );
}
