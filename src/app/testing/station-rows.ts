import type { Kysely } from 'kysely';
import type { Runtime } from '#platform/server';

type Rows = Record<string, unknown>[];

/** Every row that a station has, by table, read past the confinement. */
export async function stationRows(
  { database, registry }: Runtime,
  stationId: string,
  only?: string,
): Promise<Record<string, Rows>> {
  const db = database.root as unknown as Kysely<Record<string, Rows[number]>>;
  const tables: Record<string, Rows> = {};
  for (const [name, { global }] of registry.tables) {
    // The outbox empties by itself.
    if (global || name === 'outbox' || (only && name !== only)) continue;
    tables[name] = await db.selectFrom(name).selectAll().where('stationId', '=', stationId).orderBy('id').execute();
  }
  return tables;
}
