import type { Domain } from '#platform/server';

export const staff: Domain = { name: 'staff' };
