import Database from 'better-sqlite3';

export interface Statement {
  sql: string;
  parameters: unknown[];
}

/** The reads that this process sends to SQLite meanwhile, heard at the driver. */
export async function statementsOf(act: () => Promise<unknown>): Promise<Statement[]> {
  const prototype = Object.getPrototypeOf(new Database(':memory:').prepare('select 1')) as Database.Statement;
  const all = Reflect.get(prototype, 'all');
  const seen: Statement[] = [];
  prototype.all = function (this: Database.Statement, ...given) {
    seen.push({ sql: this.source, parameters: given.flat() });
    return all.apply(this, given);
  };
  try {
    await act();
  } finally {
    prototype.all = all;
  }
  return seen;
}
