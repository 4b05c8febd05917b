import { existsSync, openAsBlob } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { Refusal } from '#platform/shared';
import type { Clock } from '#platform/shared';
import { causeOf, SQLITE_FILE, withDatabase } from '../database/connect';
import { copyDatabase, countRows } from '../database/copy';
import { faultOf } from '../database/database';
import type { Database } from '../database/database';
import type { Migration } from '../database/migrate';
import { TEMPORARY } from '../files/file-store';
import { folderStorage } from '../files/folder-storage';
import type { Storage } from '../files/storage';
import { readArchive, writeArchive } from './archive';
import type { Entry } from './archive';
import { BACKUP_NAME, FACTS } from './backups';
import type { BackupFacts, BackupPlan, BackupReason } from './backups';

/** All that one home's data is made of. */
export interface Holdings {
  dataDir: string;
  databaseUrl: string | undefined;
  storage: Storage;
  migrations: readonly Migration[];
  plan: BackupPlan;
  clock: Clock;
}

const WORKING = '.making-';
const ABANDONED_MS = 86_400_000;

/** Whatever the source, the copy is a SQLite file, so that any backup restores to either database. */
async function snapshot(database: Database, migrations: readonly Migration[], folder: string): Promise<void> {
  if (database.kind === 'sqlite') await sql`vacuum into ${join(folder, SQLITE_FILE)}`.execute(database.root);
  else await withDatabase(folder, undefined, (copy) => copyDatabase(database, copy, migrations));
}

/** Files are saved before the rows that name them, so reading them after the snapshot misses none. */
async function* entriesOf({ dataDir, storage }: Holdings, databaseFile: string): AsyncGenerator<Entry> {
  yield [SQLITE_FILE, databaseFile];
  for (const { key } of await folderStorage(dataDir).list('https')) yield [key, join(dataDir, key)];
  for (const { key } of await storage.list('')) {
    const isOurs = /^\w+\/[\w-]+\/\w+\.\w+$/.test(key) && key.split('/')[1] !== TEMPORARY;
    const content = isOurs && (await storage.get(key));
    if (content) yield [`files/${key}`, content];
  }
}

/** Opens an unpacked backup's database, and gives its number of rows. */
export function checkUnpacked(folder: string): Promise<number> {
  return withDatabase(folder, undefined, async (database) => {
    const [damage] = await database.findDamage();
    if (damage) throw new Refusal(`备份里的数据库没有通过检查：${damage}`);
    return countRows(database);
  });
}

async function prune(storage: Storage, reason: BackupReason, keep: number): Promise<void> {
  const names = (await storage.list('')).map(({ key }) => key);
  const alike = names.filter((name) => BACKUP_NAME.test(name) && name.includes(reason));
  for (const name of alike.sort().slice(0, -keep)) {
    await storage.remove(name);
    await storage.remove(name + FACTS);
  }
}

async function removeAbandoned(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((each) => each.startsWith(WORKING))) {
    if (Date.now() - (await stat(join(folder, name))).mtimeMs > ABANDONED_MS)
      await rm(join(folder, name), { recursive: true, force: true });
  }
}

function freeName(folder: string, madeAt: string, reason: BackupReason): string {
  const stem = `yiyang-${madeAt.replaceAll(/[-:]/g, '').replace(' ', '-')}-${reason}`;
  for (let count = 1; ; count++) {
    const name = `${stem}${count > 1 ? `-${count}` : ''}.tar.gz`;
    if (!existsSync(join(folder, name))) return name;
  }
}

async function packAndVerify(holdings: Holdings, reason: BackupReason, working: string): Promise<BackupFacts> {
  const { dataDir, databaseUrl, migrations, plan, clock } = holdings;
  const madeAt = clock();
  const [archive, databaseFile] = [join(working, 'archive'), join(working, SQLITE_FILE)];
  await withDatabase(dataDir, databaseUrl, (database) => snapshot(database, migrations, working));
  await writeArchive(archive, madeAt, entriesOf(holdings, databaseFile));
  await rm(databaseFile);
  const { sha256 } = await readArchive(archive, working, (name) => name === SQLITE_FILE);
  const rows = await checkUnpacked(working);
  const { size: bytes } = await stat(archive);
  const name = freeName(plan.folder, madeAt, reason);
  await rename(archive, join(plan.folder, name));
  const files = Object.keys(sha256).filter((entry) => entry.startsWith('files/')).length;
  return { name, reason, madeAt, bytes, rows, files, copiedTo: null, copyProblem: null };
}

async function copyAway({ folder, keep, second }: BackupPlan, facts: BackupFacts): Promise<BackupFacts> {
  if (!second) return facts;
  try {
    await second.put(facts.name, await openAsBlob(join(folder, facts.name)));
    if (!(await second.list('')).some(({ key, bytes }) => key === facts.name && bytes === facts.bytes))
      throw new Error('复制后的大小不符');
    if (keep > 0) await prune(second, facts.reason, keep);
    return { ...facts, copiedTo: second.place };
  } catch (error) {
    return { ...facts, copyProblem: `没能复制到 ${second.place}：${causeOf(error)}` };
  }
}

/** Safe while a server is writing. Old backups go only after the new one has been verified. */
export async function makeBackup(holdings: Holdings, reason: BackupReason): Promise<BackupFacts> {
  const { folder, keep } = holdings.plan;
  let working: string | undefined;
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await removeAbandoned(folder);
    working = await mkdtemp(join(folder, WORKING));
    const facts = await copyAway(holdings.plan, await packAndVerify(holdings, reason, working));
    const own = folderStorage(folder);
    await own.put(facts.name + FACTS, Buffer.from(JSON.stringify(facts)));
    if (keep > 0) await prune(own, reason, keep);
    return facts;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`没能备份到 ${folder}：${faultOf(error) === 'diskFull' ? '磁盘已满' : causeOf(error)}`);
  } finally {
    if (working) await rm(working, { recursive: true, force: true });
  }
}
