export * from './accounts/contract';
export * from './billing/contract';
export * from './payments/contract';
export { screens as financeScreens } from './screens';
export * from './settlements/contract';
