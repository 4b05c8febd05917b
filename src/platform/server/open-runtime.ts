import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { backdate, Refusal, revealNumbers, systemClock } from '#platform/shared';
import type { Clock } from '#platform/shared';
import type { Database } from './database/database';
import { migrate } from './database/migrate';
import { openPostgres } from './database/postgres';
import { openSqlite } from './database/sqlite';
import type { Domain } from './domain';
import { fileRoutes } from './files/routes';
import { jobRoutes } from './jobs/routes';
import { createPlatform } from './migrations/0001-platform';
import { Registry } from './registry';
import { Runtime } from './runtime';
import { planNewTasks } from './schedules/scheduler';
import { platformTables } from './tables';
import { systemActor } from './work/actor';
import { Runner } from './work/runner';

export const SQLITE_FILE = 'yiyang.sqlite';

export interface RuntimeOptions {
  domains: readonly Domain[];
  dataDir: string;
  databaseUrl?: string;
  clock?: Clock;
  logError?: (error: unknown, where: string) => void;
}

const platform: Domain = {
  name: 'platform',
  migrations: [createPlatform],
  tables: platformTables,
  routes: [...fileRoutes, ...jobRoutes],
  permissions: [revealNumbers, backdate],
  keepUpStation: planNewTasks,
};

function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.message || ('code' in error ? String(error.code) : error.name);
}

function checkWritable(dataDir: string): void {
  const probe = join(dataDir, `.write-test-${process.pid}`);
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    writeFileSync(probe, '');
    rmSync(probe);
  } catch (error) {
    throw new Refusal(`数据目录 ${dataDir} 无法写入，请检查权限或用 --data 另选一个（${causeOf(error)}）`);
  }
}

async function connect(dataDir: string, url: string | undefined): Promise<Database> {
  if (url && !/^postgres(ql)?:\/\//.test(url))
    throw new Refusal('DATABASE_URL 应以 postgres:// 开头；使用内置数据库时请不要设置它');
  const file = join(dataDir, SQLITE_FILE);
  let database: Database | undefined;
  try {
    database = url ? openPostgres(url) : openSqlite(file);
    await database.root.connection().execute(async () => {});
    return database;
  } catch (error) {
    await database?.close();
    const what = url ? '连不上 DATABASE_URL 指定的 PostgreSQL 数据库' : `打不开数据库文件 ${file}`;
    throw new Refusal(`${what}（${causeOf(error)}）`);
  }
}

/** Only the stack: a database error's other properties can hold personal data. */
function logToConsole(error: unknown, where: string): void {
  console.error(`${systemClock()} ${where}: ${error instanceof Error ? error.stack : String(error)}`);
}

async function keepUpStations(runtime: Runtime): Promise<void> {
  for (const { id } of await runtime.database.root.selectFrom('station').select('id').execute()) {
    await new Runner(runtime, systemActor(id)).write(async (work) => {
      for (const domain of runtime.registry.domains) await domain.keepUpStation?.(work);
    });
  }
}

export async function openRuntime(options: RuntimeOptions): Promise<Runtime> {
  const { domains, dataDir, databaseUrl, clock = systemClock, logError = logToConsole } = options;
  const registry = new Registry([platform, ...domains]);
  checkWritable(dataDir);
  const database = await connect(dataDir, databaseUrl);
  const runtime = new Runtime(database, registry, clock, dataDir, logError);
  try {
    await migrate(database, registry.migrations);
    await keepUpStations(runtime);
  } catch (error) {
    await database.close();
    throw error;
  }
  return runtime;
}
