export { sayAloud } from './speech/say-aloud';
