import type { WebDomain } from '#platform/web';

export const stock: WebDomain = { pages: {} };
