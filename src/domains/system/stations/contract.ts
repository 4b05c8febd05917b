import { z } from 'zod';
import { call, field, permission } from '#platform/shared';

export const setUpHome = permission('station:setUp', '设置本站院');

export const renameStation = call.put('/sys/station/rename', {
  title: '修改机构名称',
  permission: setUpHome,
  fields: { companyName: field.text('机构名称', { max: 50, hint: '会印在账单和收据上' }) },
  result: z.null(),
});
