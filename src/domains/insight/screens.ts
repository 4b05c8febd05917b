import { HOME_PATH } from '#platform/shared';
import type { Screen } from '#platform/shared';

export const screens = {
  home: { order: 0, title: '首页', path: HOME_PATH, component: 'dashboard/Analysis', permission: 'signedIn' },
} satisfies Record<string, Screen>;
