import type { Guard } from './permission';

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
  /** Reached by links, not from the menu. */
  hidden?: boolean;
}
