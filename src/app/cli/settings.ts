import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { openRuntime, SQLITE_FILE } from '#platform/server';
import type { Runtime } from '#platform/server';
import { Refusal } from '#platform/shared';
import { domains } from '../server/domains';

const fromFile = existsSync('.env')
  ? (parseEnv(readFileSync('.env', 'utf8').replace(/^\ufeff/, '')) as NodeJS.Dict<string>)
  : {};

/** The environment wins over `.env`; a flag wins over both. An empty value counts as unset. */
export function setting(name: string): string | undefined {
  return (process.env[name] ?? fromFile[name]) || undefined;
}

export const DATA_FLAG = { data: { type: 'string' } } as const;

export const dataDirOf = (dataFlag: string | undefined): string =>
  resolve(dataFlag ?? setting('YIYANG_DATA') ?? 'data');

export function openData(dataFlag: string | undefined): Promise<Runtime> {
  return openRuntime({ domains, dataDir: dataDirOf(dataFlag), databaseUrl: setting('DATABASE_URL') });
}

export async function withData<T>(dataFlag: string | undefined, use: (runtime: Runtime) => Promise<T>): Promise<T> {
  const runtime = await openData(dataFlag);
  try {
    return await use(runtime);
  } finally {
    await runtime.database.close();
  }
}

/** For upkeep: a mistyped folder must not become a new, empty and perfectly healthy database. */
export function withExistingData<T>(dataFlag: string | undefined, use: (runtime: Runtime) => Promise<T>): Promise<T> {
  const dataDir = dataDirOf(dataFlag);
  if (!setting('DATABASE_URL') && !existsSync(join(dataDir, SQLITE_FILE)))
    throw new Refusal(`${dataDir} 里没有颐养的数据库，请用 --data 指明数据目录`);
  return withData(dataFlag, use);
}
