export { DemoButton } from './demo/DemoButton';
export { configCards } from './config/cards';
