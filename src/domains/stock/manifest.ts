import type { Domain } from '#platform/server';
import { stockCatalogueRoutes } from './catalogues/routes';
import { addStarterRows } from './catalogues/starter-rows';
import { checkStock } from './ledger/check-stock';
import { createStock } from './migrations/0022-stock';
import { tables } from './tables';

export const stock: Domain = {
  name: 'stock',
  migrations: [createStock],
  tables,
  routes: [...stockCatalogueRoutes],
  setUpStation: addStarterRows,
  check: checkStock,
};
