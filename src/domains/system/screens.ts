import type { Screen } from '#platform/shared';
import { manageConfig } from './config/section';
import { manageSchedules } from './schedules/contract';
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
  config: {
    group: '系统',
    order: 110,
    title: '系统配置',
    path: '/isystem/config',
    component: 'system/SysConfigList',
    permission: manageConfig,
  },
  schedules: {
    group: '系统',
    order: 126,
    title: '定时任务',
    path: '/isystem/quartzJob',
    component: 'system/QuartzJobList',
    permission: manageSchedules,
  },
} satisfies Record<string, Screen>;
