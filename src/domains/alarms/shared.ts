export * from './handling/contract';
export { screens as alarmScreens } from './screens';
