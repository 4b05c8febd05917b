import type { WebDomain } from '#platform/web';

export const staff: WebDomain = { pages: {} };
