import type { Domain } from '#platform/server';

export const stock: Domain = { name: 'stock' };
