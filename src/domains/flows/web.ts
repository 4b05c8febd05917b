export { ParticularsView } from './approvals/ParticularsView';
