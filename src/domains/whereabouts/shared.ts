export { amapConfig, siteView } from './fences/contract';
