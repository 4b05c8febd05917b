import { execFile } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { copyFiles, copyToPostgres, holdingsOf, makeBackup, restoreBackup } from '#platform/server';
import type { BackupFacts, BackupReason } from '#platform/server';
import { formatBytes, Refusal } from '#platform/shared';
import { checkDataExists, DATA_FLAG, optionsFor, setting } from './settings';

export async function backup(args: string[]): Promise<number> {
  const options = { ...DATA_FLAG, json: { type: 'boolean' }, nightly: { type: 'boolean' } } as const;
  const { values: flags } = parseArgs({ args, options });
  const holdings = holdingsOf(optionsFor(flags.data));
  checkDataExists(holdings);
  const facts = await makeBackup(holdings, flags.nightly ? 'nightly' : 'manual');
  const { name, bytes, rows, files, copiedTo, copyProblem } = facts;
  const lines = [
    `已备份并校验：${join(holdings.plan.folder, name)}`,
    `${formatBytes(bytes)}，${rows} 条记录，${files} 个文件`,
    copyProblem ?? (copiedTo && `已复制到 ${copiedTo}`),
  ];
  console.log(flags.json ? JSON.stringify(facts) : lines.filter(Boolean).join('\n'));
  return copyProblem ? 1 : 0;
}

/** A server runs the command above, so that reading and packing never hold up an alarm. */
export function backUpInChild(dataDir: string, reason: BackupReason, signal: AbortSignal): Promise<BackupFacts> {
  const args = [process.argv[1] ?? '', 'backup', '--json', '--data', dataDir];
  if (reason === 'nightly') args.push('--nightly');
  return new Promise((made, failed) => {
    const { pid } = execFile(process.execPath, args, { signal }, (_error, printed, complaint) => {
      if (printed.startsWith('{')) made(JSON.parse(printed) as BackupFacts);
      else failed(new Refusal(complaint.trim().split('\n')[0] || '备份被中断了'));
    });
    if (pid) setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL);
  });
}

export async function restore(args: string[]): Promise<number> {
  const options = { ...DATA_FLAG, overwrite: { type: 'boolean', default: false } } as const;
  const { values: flags, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [file] = positionals;
  if (!file) throw new Refusal('请指明备份文件：yiyang restore FILE');
  const holdings = holdingsOf(optionsFor(flags.data));
  const { madeAt, rows, files, replaced } = await restoreBackup(holdings, resolve(file), flags.overwrite);
  console.log(`已恢复到 ${madeAt}：${rows} 条记录，${files} 个文件`);
  if (replaced) console.log(`原来的数据另存在 ${replaced}`);
  return 0;
}

export async function moveToPostgres(args: string[]): Promise<number> {
  const { values: flags, positionals } = parseArgs({ args, options: DATA_FLAG, allowPositionals: true });
  const url = positionals[0] ?? setting('DATABASE_URL');
  if (!url) throw new Refusal('请指明目标数据库：yiyang copy-to-postgres postgres://…');
  const options = { ...optionsFor(flags.data), databaseUrl: undefined };
  checkDataExists(options);
  const { dataDir, storage } = options;
  if (storage)
    console.log(`已把 ${await copyFiles(join(dataDir, 'files'), '', storage)} 个文件复制到 ${storage.place}`);
  const rows = await copyToPostgres(holdingsOf(options), url);
  console.log(`已复制 ${rows} 条记录，两边逐表比对一致。设置 DATABASE_URL 后重新启动即可；原来的数据没有改动`);
  return 0;
}
