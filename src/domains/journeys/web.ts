export { RosterImportButton } from './roster/RosterImportButton';
