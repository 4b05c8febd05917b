import type { WebDomain } from '#platform/web';

export const medication: WebDomain = { pages: {} };
