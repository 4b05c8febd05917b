import { UserOutlined } from '@ant-design/icons';
import { Avatar, Button, Dropdown, Tag } from 'antd';
import type { ReactNode } from 'react';
import type { UserInfo } from '#domains/system/shared';
import { Dialog, isTokenBorrowed, useMobile, useOpenDialog } from '#platform/web';
import { PasswordForm } from './PasswordForm';
import { signOut } from './sign-out';

export function UserMenu({ user }: { user: UserInfo }): ReactNode {
  const open = useOpenDialog();
  const mobile = useMobile();
  const visiting = isTokenBorrowed();
  const changePassword = (): void =>
    open(
      <Dialog title="修改密码" width={420} footer={null}>
        <PasswordForm username={user.username} />
      </Dialog>,
    );
  const items = [
    { key: 'who', label: `${user.realname}（${user.roleNames.join('、')}）`, disabled: true },
    ...(visiting ? [] : [{ key: 'password', label: '修改密码', onClick: changePassword }]),
    { key: 'out', label: visiting ? '退出演示' : '退出登录', onClick: signOut },
  ];
  return (
    <div className="actions end">
      {user.inDemo && mobile && <Tag color="gold">虚构数据</Tag>}
      {visiting && !mobile && <Button onClick={signOut}>退出演示</Button>}
      <Dropdown menu={{ items }} trigger={['click']} placement="bottomRight">
        <Button type="text" aria-label="账号菜单">
          <Avatar size={24} icon={<UserOutlined />} />
          {mobile ? user.realname : `欢迎您，${user.realname}`}
        </Button>
      </Dropdown>
    </div>
  );
}
