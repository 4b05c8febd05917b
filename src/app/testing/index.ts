export { findFaults } from '../server/find-faults';
export { Client } from './client';
export { ADMIN_PASSWORD, newDatabaseUrl, TestServer, useServer } from './test-server';
export type { TestStation } from './test-station';
