import { registryOf, route } from '#platform/server';
import type { Route, Work } from '#platform/server';
import { Refusal } from '#platform/shared';
import type { Permission, Screen } from '#platform/shared';
import { userPermissions } from './contract';
import type { MenuItem } from './contract';
import { MENU_GROUPS } from './groups';

function entry(
  { path, title, component, hidden }: Pick<Screen, 'path' | 'title' | 'component' | 'hidden'>,
  icon?: string,
): MenuItem {
  const name = path.slice(1).replaceAll('/', '-').replaceAll(':', '@');
  const meta = { title, icon, keepAlive: true, internalOrExternal: false };
  return { id: name, path, name, component, route: '1', hidden: hidden || undefined, meta };
}

function menuFor(work: Work, moduleId: string | null): MenuItem[] {
  const inModule = MENU_GROUPS.filter(({ modules }) => !moduleId || modules.includes(moduleId));
  if (inModule.length === 0) throw new Refusal('没有这个模块', 'moduleId');
  const allowed = registryOf(work).screens.filter((screen) => work.can(screen.permission));
  const entriesOf = (group?: string): MenuItem[] =>
    allowed
      .filter((screen) => screen.group === group)
      .sort((a, b) => a.order - b.order)
      .map((screen) => entry(screen, group ? undefined : 'home'));
  const groups = inModule.flatMap((group) => {
    const children = entriesOf(group.title);
    const first = children.find((child) => !child.hidden);
    const folder = entry({ ...group, component: 'layouts/RouteView', hidden: !first }, group.icon);
    return children.length === 0 ? [] : { ...folder, redirect: first?.path, children };
  });
  return [...entriesOf(), ...groups];
}

const grantOf = ({ action, title }: Permission): { action: string; type: string; describe: string } => ({
  action,
  type: '1',
  describe: title,
});

export const menuRoutes: Route[] = [
  route(userPermissions, async (work, { moduleId }) => {
    const { permissions } = registryOf(work);
    return {
      menu: menuFor(work, moduleId),
      auth: permissions.filter((permission) => work.can(permission)).map(grantOf),
      allAuth: permissions.map((permission) => ({ ...grantOf(permission), status: '1' })),
    };
  }),
];
