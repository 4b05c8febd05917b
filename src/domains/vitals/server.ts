export { recentReadings } from './readings/recent-readings';
