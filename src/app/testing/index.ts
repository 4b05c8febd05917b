export { findFaults } from '../server/find-faults';
export { Client } from './client';
export { ADMIN_PASSWORD, newDatabaseUrl, TestServer, useServer } from './test-server';
export { STAFF_PASSWORD } from './test-station';
export type { TestStation } from './test-station';
export { fillStation } from './fill-station';
export { sampleInput } from './sample-input';
export { stationRows } from './station-rows';
export { cellsOf, csvFile, workbookFile } from './workbooks';
