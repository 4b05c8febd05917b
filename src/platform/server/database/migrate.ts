import { sql } from 'kysely';
import { Refusal } from '#platform/shared';
import type { Database } from './database';
import { Schema } from './schema';

export interface Migration {
  /** One sequence across all domains. */
  number: number;
  name: string;
  up(schema: Schema): Promise<void>;
}

const FROM_THE_FUTURE = '这个数据库来自更新版本的颐养，请先升级程序再打开';

/** How many migrations a database has had. One from a newer program is refused. */
export async function versionOf(database: Database, migrations: readonly Migration[]): Promise<number> {
  if (!(await database.tableNames(database.root)).includes('migration')) return 0;
  const { rows } = await sql<{ applied: number }>`select count(*) as applied from migration`.execute(database.root);
  const applied = rows[0]?.applied ?? 0;
  if (applied > migrations.length) throw new Refusal(FROM_THE_FUTURE);
  return applied;
}

/** Applies what is missing, each in its own transaction. Safe when several instances start at once. */
export async function migrate(database: Database, migrations: readonly Migration[]): Promise<void> {
  const ordered = [...migrations].sort((a, b) => a.number - b.number);
  const misplaced = ordered.find((migration, index) => migration.number !== index + 1);
  if (misplaced) throw new Error(`Migration ${misplaced.number} (${misplaced.name}) breaks the number sequence`);

  let finished = false;
  while (!finished) {
    finished = await database.root.transaction().execute(async (transaction) => {
      await database.lock(transaction, 'migrations');
      await sql`create table if not exists migration (number bigint primary key, name text not null)`.execute(
        transaction,
      );
      const { rows } = await sql<{ applied: number }>`select count(*) as applied from migration`.execute(transaction);
      const applied = rows[0]?.applied ?? 0;
      if (applied > ordered.length) throw new Refusal(FROM_THE_FUTURE);
      const next = ordered[applied];
      if (!next) return true;
      await next.up(new Schema(transaction, database.kind));
      await sql`insert into migration (number, name) values (${next.number}, ${next.name})`.execute(transaction);
      return false;
    });
  }
}
