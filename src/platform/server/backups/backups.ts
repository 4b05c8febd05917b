import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unlessMissing } from '../files/folder-storage';
import type { Storage } from '../files/storage';

export type BackupReason = 'nightly' | 'manual' | 'upgrade' | 'restore';

/** Written beside a backup once it has been opened again and found whole. */
export interface BackupFacts {
  name: string;
  reason: BackupReason;
  madeAt: string;
  bytes: number;
  rows: number;
  files: number;
  copiedTo: string | null;
  copyProblem: string | null;
}

export interface BackupPlan {
  folder: string;
  /** How many of each reason stay. None turns the nightly backup off. */
  keep: number;
  second?: Storage;
}

export interface Backups extends BackupPlan {
  /** Away from the main thread, in a server. */
  make(reason: BackupReason): Promise<BackupFacts>;
}

export const BACKUP_NAME = /^yiyang-\d{8}-\d{6}-[a-z]+(-\d+)?\.tar\.gz$/;
export const FACTS = '.json';

/** Newest first. */
export async function listBackups(folder: string): Promise<BackupFacts[]> {
  const present = (await readdir(folder).catch(unlessMissing)) ?? [];
  const names = present.filter((name) => BACKUP_NAME.test(name) && present.includes(name + FACTS));
  const texts = await Promise.all(names.map((name) => readFile(join(folder, name + FACTS), 'utf8')));
  return texts.map((text) => JSON.parse(text) as BackupFacts).sort((a, b) => (a.madeAt < b.madeAt ? 1 : -1));
}
