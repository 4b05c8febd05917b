export { dosesIn } from './doses/due-doses';
export { roundOf } from './doses/round';
export { addDrug } from './drugs/routes';
export { passOrder } from './orders/check-order';
export { currentOrders } from './orders/find-orders';
export { orderRows } from './orders/order-rows';
export { writeOrder } from './orders/write-order';
