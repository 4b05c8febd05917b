import { parseFields, Refusal } from '#platform/shared';
import type { Catalogue, Fields } from '#platform/shared';
import type { Query, TableName } from '../database/tables';
import { route } from '../http/route';
import type { Route } from '../http/route';
import { importRoutes } from '../imports/import-routes';
import type { Importer } from '../imports/importer';
import type { LooseRow } from '../lists/list-query';
import { listRoutes } from '../lists/list-routes';
import { optionsOf, removeUnused } from '../work/references';
import { Work } from '../work/work';
import { addRow, editRow, findTwin } from './catalogue-rows';

/** A spreadsheet names what a row refers to; the table stores its id. */
async function withIds(work: Work, fields: Fields, values: LooseRow): Promise<LooseRow> {
  const resolved = { ...values };
  for (const [name, { spec }] of Object.entries(fields)) {
    const text = values[name];
    if (!spec.reference || typeof text !== 'string') continue;
    const option = (await optionsOf(work, spec.reference.table)).find((candidate) => candidate.text === text);
    if (!option) throw new Refusal(`没有叫「${text}」的${spec.label}，请先添加`, name);
    resolved[name] = option.value;
  }
  return resolved;
}

function importerOf(catalogue: Catalogue): Importer {
  return {
    kind: catalogue.table,
    call: catalogue.import,
    identity: catalogue.identity.at(-1) ?? 'name',
    claims: (values) => [
      { key: JSON.stringify(catalogue.identity.map((name) => values[name])), repeatIsSkipped: true },
    ],
    async write(work, values) {
      const row = parseFields(catalogue.fields, await withIds(work, catalogue.fields, values));
      if (await findTwin(work, catalogue, row)) return { skipped: `已有这个${catalogue.title}，未改动` };
      await addRow(work, catalogue, row);
      return {};
    },
  };
}

/** Every call of a catalogue. Without `list`, another feature serves a richer one at the same path. */
export function catalogueRoutes<F extends Fields>(declared: Catalogue<F>, { list = true } = {}): Route[] {
  const catalogue = declared as unknown as Catalogue;
  const table = catalogue.table as TableName;
  const everyRow = (work: Work): Query<never> =>
    Work.looseDb(work).selectFrom(catalogue.table).selectAll().$castTo<never>();
  return [
    ...(list ? listRoutes(catalogue.list, everyRow) : []),
    ...importRoutes(importerOf(catalogue)),
    route(catalogue.options, (work) => optionsOf(work, table)),
    route(catalogue.byId, async (work, { id }) => ({ ...(await work.get(table, String(id))) })),
    route(catalogue.add, (work, values) => addRow(work, catalogue, values)),
    route(catalogue.edit, (work, values) => editRow(work, catalogue, values)),
    route(catalogue.remove, (work, { id }) => removeUnused(work, table, String(id))),
    route(catalogue.removeMany, (work, { ids }) => removeUnused(work, table, String(ids))),
  ];
}
