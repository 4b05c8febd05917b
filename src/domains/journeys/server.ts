export { contractRows } from './contracts/contract-rows';
