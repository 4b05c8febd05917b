import { z } from 'zod';
import { call, field } from '#platform/shared';

const menuEntry = z.object({
  id: z.string(),
  path: z.string(),
  name: z.string(),
  component: z.string(),
  route: z.string(),
  redirect: z.string().optional(),
  hidden: z.literal(true).optional(),
  meta: z.object({
    title: z.string(),
    icon: z.string().optional(),
    keepAlive: z.boolean(),
    internalOrExternal: z.boolean(),
  }),
});
const menuItem = menuEntry.extend({ children: z.array(menuEntry).optional() });
const grant = z.object({ action: z.string(), type: z.string(), describe: z.string() });

export type MenuItem = z.output<typeof menuItem>;

export const userPermissions = call.get('/sys/permission/getUserPermissionByToken', {
  title: '当前用户的菜单和权限',
  permission: 'signedIn',
  fields: { moduleId: field.text('模块').optional() },
  result: z.object({
    menu: z.array(menuItem),
    auth: z.array(grant),
    allAuth: z.array(grant.extend({ status: z.string() })),
  }),
});
