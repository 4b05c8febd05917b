export { completeByBusiness } from './announcements/contract';
export { messageState } from './sending/contract';
