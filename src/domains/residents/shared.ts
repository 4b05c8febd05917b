export * from './elders/contract';
export * from './family/contract';
export * from './grades/contract';
export * from './leaves/contract';
export * from './occupancy/contract';
export { RECORD_PATH, recordPath, screens as residentScreens } from './screens';
export * from './stays/contract';
