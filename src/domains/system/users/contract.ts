import { z } from 'zod';
import { BUILT_IN_ROLES, call, editable, field, listCall, optionsSchema, permission } from '#platform/shared';
import { passwordEncoding } from '../sign-in/contract';

export const manageUsers = permission('user:manage', '管理员工账号');

const username = field.text('账号', {
  max: 30,
  search: true,
  rule: [/^[\w.-]{3,}$/, '至少 3 位，只能用字母、数字、点、横线和下划线'],
});
const password = field.password('初始密码', { hint: '至少 8 位，不能全是数字。本人首次登录时须修改' });
const id = field.reference('用户', { table: 'membership', key: 'userId' }, { show: 'internal' });
const profile = {
  realname: field.text('姓名', { max: 30, search: true }),
  roleCodes: field.choices('角色', BUILT_IN_ROLES),
};
const status = field.choice('状态', { 1: '正常', 2: '冻结' } as Record<'1' | '2', string>, {
  filter: true,
  tones: { 1: 'green', 2: 'default' },
});

export const userList = listCall('/sys/user', {
  title: '用户',
  permission: manageUsers,
  columns: {
    username,
    ...profile,
    status,
    createTime: field.moment('创建时间'),
    version: field.integer('版本', { show: 'internal' }),
  },
  sort: { column: 'createTime', order: 'asc' },
});

export const addUser = call.post('/sys/user/add', {
  title: '新增用户',
  permission: manageUsers,
  fields: { username, ...profile, password, encoding: passwordEncoding },
  result: z.object({ id: z.string() }),
});

export const editUser = call.put('/sys/user/edit', {
  title: '修改用户',
  permission: manageUsers,
  fields: { id, version: field.version(), ...editable({ ...profile, status }) },
  result: z.null(),
});

export const resetPassword = call.put('/sys/user/changePassword', {
  title: '重置密码',
  permission: manageUsers,
  fields: { username: username.with({ show: 'internal' }), password, encoding: passwordEncoding },
  result: z.null(),
});

export const staffOptions = call.get('/sys/user/options', {
  title: '员工姓名选项',
  permission: permission('user:names', '查看员工姓名', ['doctor', 'nurse', 'carer', 'cashier', 'reception']),
  result: optionsSchema,
});

export const staffReference = { table: 'membership', key: 'userId', optionsPath: staffOptions.path };
