import type { Domain } from '#platform/server';

export const messages: Domain = { name: 'messages' };
