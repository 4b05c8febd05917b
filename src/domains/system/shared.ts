export * from './demo/contract';
export * from './menu/contract';
export { screens as systemScreens } from './screens';
export * from './sign-in/contract';
export * from './stations/contract';
export { staffOptions, staffReference } from './users/contract';
export { addressField, configSection, secretField } from './config/section';
export { publicAddressConfig } from './config/sections';
