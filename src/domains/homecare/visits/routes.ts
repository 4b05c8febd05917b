import { listRoutes, route } from '#platform/server';
import type { Route } from '#platform/server';
import { book } from './book';
import {
  approveVisit,
  bookVisits,
  cancelVisit,
  dispatchVisit,
  rateVisit,
  suggestWorkers,
  visitById,
  visitList,
} from './contract';
import { dispatch, suggest } from './dispatch';
import { approve, cancel, rate } from './settle';
import { visitRows } from './visit-rows';

export const visitRoutes: Route[] = [
  ...listRoutes(visitList, visitRows),
  route(visitById, (work, { id }) => visitRows(work).where('homeVisit.id', '=', id).executeTakeFirstOrThrow()),
  route(bookVisits, book),
  route(suggestWorkers, suggest),
  route(dispatchVisit, dispatch),
  route(approveVisit, approve),
  route(rateVisit, rate),
  route(cancelVisit, cancel),
];
