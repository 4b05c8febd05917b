import { listRoutes, route } from '#platform/server';
import type { Route } from '#platform/server';
import { accountList, accountOfElder } from './contract';
import { accountRows, viewAccount } from './view-account';

export const accountRoutes: Route[] = [...listRoutes(accountList, accountRows), route(accountOfElder, viewAccount)];
