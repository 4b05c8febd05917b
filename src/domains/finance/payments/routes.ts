import { listRoutes, route } from '#platform/server';
import type { Route } from '#platform/server';
import { addPayment, addRefund, receiptById, receiptList, receiptTotals, reverseReceipt } from './contract';
import { payBack } from './pay-back';
import { receiptRows, takingsOn, viewReceipt } from './receipts';
import { reverse } from './reverse';
import { takePayment } from './take-payment';

export const paymentRoutes: Route[] = [
  ...listRoutes(receiptList, receiptRows),
  route(receiptById, (work, { id }) => viewReceipt(work, id)),
  route(receiptTotals, (work, { date }) => takingsOn(work, date ?? work.today)),
  route(addPayment, takePayment),
  route(addRefund, payBack),
  route(reverseReceipt, reverse),
];
