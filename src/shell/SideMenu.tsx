import {
  AccountBookOutlined,
  AlertOutlined,
  AppstoreOutlined,
  AuditOutlined,
  HeartOutlined,
  HomeOutlined,
  ScheduleOutlined,
  SettingOutlined,
  TeamOutlined,
} from '@ant-design/icons';
import { Menu } from 'antd';
import type { MenuProps } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import type { MenuItem } from '#domains/system/shared';
import { HOME_PATH } from '#platform/shared';
import { groupOf, screenAt } from './menu-tree';

const ICONS: Record<string, typeof HomeOutlined> = {
  'account-book': AccountBookOutlined,
  alert: AlertOutlined,
  appstore: AppstoreOutlined,
  audit: AuditOutlined,
  heart: HeartOutlined,
  home: HomeOutlined,
  schedule: ScheduleOutlined,
  setting: SettingOutlined,
  team: TeamOutlined,
};

function itemsOf(menu: readonly MenuItem[]): MenuProps['items'] {
  return menu
    .filter(({ hidden }) => !hidden)
    .map(({ path, meta, children }) => {
      const Icon = ICONS[meta.icon ?? ''];
      return {
        key: path,
        label: meta.title,
        icon: Icon && <Icon aria-hidden />,
        children: children && itemsOf(children),
      };
    });
}

export function SideMenu({
  menu,
  collapsed = false,
  onPick,
}: {
  menu: MenuItem[];
  collapsed?: boolean;
  onPick?: () => void;
}): ReactNode {
  const navigate = useNavigate();
  const current = screenAt(menu, useLocation().pathname);
  const currentGroup = groupOf(menu, current)?.path;
  // The group that the user opened holds until they move to another screen.
  const [opened, setOpened] = useState<{ keys: string[]; on?: string }>();
  const following = currentGroup && !collapsed ? [currentGroup] : [];
  const on = `${current?.id} ${collapsed}`;
  return (
    <>
      <Link className="logo" to={HOME_PATH} onClick={onPick}>
        <span className="logo-mark" aria-hidden>
          颐
        </span>
        {!collapsed && '智慧养老'}
      </Link>
      <Menu
        mode="inline"
        inlineIndent={20}
        items={itemsOf(menu)}
        selectedKeys={current ? [current.path] : []}
        openKeys={opened?.on === on ? opened.keys : following}
        onOpenChange={(keys) => setOpened({ keys: keys.slice(-1), on })}
        onClick={({ key }) => {
          void navigate(key);
          onPick?.();
        }}
      />
    </>
  );
}
