import { getElder } from '#domains/residents/server';
import { listRoutes, route } from '#platform/server';
import type { Route } from '#platform/server';
import { confirmAfterHospital, passOrder, sendOrderBack } from './check-order';
import {
  addOrder,
  changeOrder,
  checkOrder,
  orderList,
  orderRisks,
  rejectOrder,
  resumeOrder,
  stopOrder,
} from './contract';
import { orderRows } from './order-rows';
import { risksOf } from './risks';
import { usageText } from './usage';
import { replaceOrder, stopFrom, writeOrder } from './write-order';

export const orderRoutes: Route[] = [
  ...listRoutes(orderList, orderRows, async (_work, rows) => rows.map((row) => ({ ...row, usage: usageText(row) }))),
  route(orderRisks, async (work, input) => ({
    allergies: (await getElder(work, input.eldersUniqueNo)).allergies,
    risks: await risksOf(work, input),
  })),
  route(addOrder, async (work, input) => ({ id: (await writeOrder(work, input)).id })),
  route(changeOrder, async (work, input) => ({ id: (await replaceOrder(work, input)).id })),
  route(stopOrder, stopFrom),
  route(checkOrder, passOrder),
  route(rejectOrder, sendOrderBack),
  route(resumeOrder, confirmAfterHospital),
];
