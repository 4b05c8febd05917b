import { pagesFor } from '#platform/web';
import type { WebDomain } from '#platform/web';
import { screens } from './screens';

export const system: WebDomain = { pages: pagesFor(screens, { users: () => import('./users/UsersPage') }) };
