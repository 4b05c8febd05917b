import type { Screen } from '#platform/shared';
import { manageUsers } from './users/contract';

export const screens = {
  users: {
    group: '系统',
    order: 10,
    title: '用户管理',
    path: '/isystem/user',
    component: 'system/UserList',
    permission: manageUsers,
  },
} satisfies Record<string, Screen>;
