export { listUnresolved } from './handling/alarm-rows';
export { resolve, take } from './handling/handle-alarm';
export { raiseAlarm } from './raise-alarm';
