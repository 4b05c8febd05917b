export { listUnresolved } from './handling/alarm-rows';
export { resolve, take } from './handling/handle-alarm';
export { amendAlarm, raiseAlarm } from './raise-alarm';
