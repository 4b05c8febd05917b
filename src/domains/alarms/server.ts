export { listUnresolved } from './handling/alarm-rows';
export { resolve, take } from './handling/handle-alarm';
export { incidentRows, latestFalls } from './incidents/incident-rows';
export { amendAlarm, raiseAlarm } from './raise-alarm';
export { teamsAtHome } from './routing/teams-at-home';
