import { z } from 'zod';
import { call } from './call';
import { field } from './field-kinds';

/** Asked by a form for a field with `uniqueIn`, and served by the domain that owns users. */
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
