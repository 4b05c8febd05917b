import { listRoutes, route } from '#platform/server';
import type { Route } from '#platform/server';
import { cashierDayRows, closeDay } from './close-day';
import { cashierDayList, closeCashierDay } from './contract';

export const dayCloseRoutes: Route[] = [
  ...listRoutes(cashierDayList, (work) => cashierDayRows(work)),
  route(closeCashierDay, closeDay),
];
