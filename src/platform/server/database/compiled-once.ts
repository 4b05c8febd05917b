import type { Compilable, CompiledQuery } from 'kysely';
import type { Database } from './database';

const PLACEHOLDER = '\0value';

/** For a query that every request runs, where building it would cost more than running it. It takes one value. */
export function compiledOnce<Found>(
  build: (root: Database['root'], value: string) => Compilable<Found>,
): (database: Database, value: string) => Promise<Found[]> {
  const compiled = new WeakMap<Database, CompiledQuery<Found>>();
  return async (database, value) => {
    const query = compiled.get(database) ?? build(database.root, PLACEHOLDER).compile();
    compiled.set(database, query);
    const parameters = query.parameters.map((parameter) => (parameter === PLACEHOLDER ? value : parameter));
    return (await database.root.executeQuery<Found>({ ...query, parameters })).rows;
  };
}
