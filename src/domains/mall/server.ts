export { mallFigures } from './figures';
