import type { Domain } from '#platform/server';

export const medication: Domain = { name: 'medication' };
