import type { Domain } from '#platform/server';
import { homeRoutes } from './home/routes';
import { screens } from './screens';

export const insight: Domain = { name: 'insight', routes: homeRoutes, screens: Object.values(screens) };
