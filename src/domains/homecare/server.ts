export { homeCareFigures } from './figures';
