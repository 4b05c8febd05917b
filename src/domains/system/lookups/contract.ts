import { z } from 'zod';
import { call, field } from '#platform/shared';

export const checkDuplicate = call.get('/sys/duplicate/check', {
  title: '检查是否重复',
  permission: 'signedIn',
  fields: {
    tableName: field.text('表', { example: 'sys_role' }),
    fieldName: field.text('列', { example: 'role_code' }),
    fieldVal: field.text('值', { max: 200 }),
    dataId: field.text('正在修改的行').optional(),
  },
  result: z.null(),
});

export const checkOnlyUser = call.get('/sys/user/checkOnlyUser', {
  title: '检查账号、手机号或邮箱是否已被使用',
  permission: 'signedIn',
  fields: {
    username: field.text('账号').optional(),
    phone: field.text('手机号').optional(),
    email: field.text('邮箱').optional(),
  },
  result: z.literal(true),
});
