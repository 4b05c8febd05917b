import type { WebDomain } from '#platform/web';

export const messages: WebDomain = { pages: {} };
