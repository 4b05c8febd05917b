export { admitElders } from './admission/contract';
export { screens as journeyScreens } from './screens';
