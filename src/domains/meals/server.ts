export { mealsEaten } from './trays/meals-eaten';
