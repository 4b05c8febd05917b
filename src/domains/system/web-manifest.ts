import { pagesFor } from '#platform/web';
import type { WebDomain } from '#platform/web';
import { configCards } from './config/cards';
import { systemConfigs } from './config/sections';
import { screens } from './screens';

export const system: WebDomain = {
  pages: pagesFor(screens, {
    users: () => import('./users/UsersPage'),
    config: () => import('./config/ConfigPage'),
    schedules: () => import('./schedules/SchedulesPage'),
  }),
  extensions: systemConfigs.map((section) => configCards.fill(section)),
};
