import type { Guard, RoleCode } from './permission';

export const HOME_PATH = '/dashboard/analysis';

export interface Screen {
  path: string;
  title: string;
  /** The menu group's title. A screen without one stands at the top level. */
  group?: string;
  /** Place within the group. Leave gaps, so that other domains can slot in. */
  order: number;
  /** The key under which the domain's browser manifest holds the page. */
  component: string;
  permission: Exclude<Guard, 'public'>;
  /** Built-in roles that have no use for this screen. They keep its permission only if another screen gives it. */
  notFor?: readonly RoleCode[];
  /** Reached by links, not from the menu. */
  hidden?: boolean;
}

type Entry = [title: string, permission: Screen['permission'], more?: Pick<Screen, 'notFor'>];

/** A group's screens in the order given, each at `/<base>/<name>`. */
export function screensOfGroup<Name extends string>(
  group: string,
  base: string,
  entries: Record<Name, Entry>,
): Record<Name, Screen> {
  const screens = Object.entries<Entry>(entries).map(([name, [title, permission, more]], index) => [
    name,
    {
      group,
      order: (index + 1) * 10,
      title,
      path: `/${base}/${name}`,
      component: `${base}/${name}`,
      permission,
      ...more,
    },
  ]);
  return Object.fromEntries(screens) as Record<Name, Screen>;
}
