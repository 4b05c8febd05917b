export { admitElders } from './admission/contract';
export { contractList } from './contracts/contract';
export { screens as journeyScreens } from './screens';
