import { Dropdown, Tabs } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { HOME_PATH } from '#platform/shared';
import type { OpenTabs } from './use-tabs';

const MIDDLE_BUTTON = 1;

export function TabBar({
  tabs,
  activeKey,
  titleOf,
}: {
  tabs: OpenTabs;
  activeKey: string;
  titleOf: (key: string) => string;
}): ReactNode {
  const navigate = useNavigate();
  const { keys } = tabs;

  function labelOf(key: string, index: number): ReactNode {
    const items = [
      { key: 'refresh', label: '刷新', onClick: () => tabs.refresh(key) },
      { key: 'left', label: '关闭左侧', onClick: () => tabs.closeMany(keys.slice(0, index), key) },
      { key: 'right', label: '关闭右侧', onClick: () => tabs.closeMany(keys.slice(index + 1), key) },
      {
        key: 'others',
        label: '关闭其它',
        onClick: () =>
          tabs.closeMany(
            keys.filter((other) => other !== key),
            key,
          ),
      },
    ];
    return (
      <Dropdown
        destroyOnHidden
        trigger={['contextMenu']}
        menu={{ items, onClick: ({ domEvent }) => domEvent.stopPropagation() }}
      >
        <span onAuxClick={({ button }) => button === MIDDLE_BUTTON && tabs.close(key)}>{titleOf(key)}</span>
      </Dropdown>
    );
  }
  return (
    <Tabs
      className="page-tabs"
      type="editable-card"
      size="small"
      hideAdd
      activeKey={activeKey}
      items={keys.map((key, index) => ({ key, label: labelOf(key, index), closable: key !== HOME_PATH }))}
      locale={{ removeAriaLabel: '关闭页签' }}
      onChange={(key) => navigate(key)}
      onEdit={(key) => typeof key === 'string' && tabs.close(key)}
    />
  );
}
