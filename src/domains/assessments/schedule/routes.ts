import { listRoutes } from '#platform/server';
import type { Route } from '#platform/server';
import { scheduleList } from './contract';
import { dayAtKey } from './due-days';
import { scheduleRows } from './schedule-rows';

/** A first assessment is due on arrival. */
export const scheduleRoutes: Route[] = listRoutes(scheduleList, scheduleRows, async (_work, rows) =>
  rows.map((row) => ({ ...row, dueOn: row.lastAt ? dayAtKey(row.dueKey) : row.checkInDate })),
);
