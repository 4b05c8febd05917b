import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import type { TestProject } from 'vitest/node';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';
const NOBODY = 65_534;

/** The folder of an installed PostgreSQL server, if there is one. */
export function findPostgres(): string | undefined {
  const debian = existsSync(DEBIAN_VERSIONS)
    ? readdirSync(DEBIAN_VERSIONS).map((version) => join(DEBIAN_VERSIONS, version, 'bin'))
    : [];
  const folders = [...debian.reverse(), ...(process.env.PATH ?? '').split(delimiter)];
  return folders.find((folder) =>
    ['initdb', 'pg_ctl', 'postgres'].every((program) => existsSync(join(folder, program))),
  );
}

const HASTY = '-c fsync=off -c synchronous_commit=off -c full_page_writes=off -c autovacuum=off';

export interface Postgres {
  url: (database: string) => string;
  /** `immediate` is a crash: the next start replays the log. */
  halt: (mode: 'fast' | 'immediate') => void;
  start: () => void;
  stop: () => void;
}

/** A throwaway server that listens only on a socket in its own folder. Unless `durable`, a crash loses commits. */
export function startPostgres({ durable = false } = {}): Postgres {
  const bin = findPostgres();
  if (!bin) throw new Error('PostgreSQL is not installed');
  const folder = mkdtempSync(join(tmpdir(), 'yiyang-pg-'));
  // PostgreSQL refuses to run as root.
  const owner = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const run = (program: string, ...args: string[]): void => {
    execFileSync(join(bin, program), ['-D', join(folder, 'data'), ...args], { ...owner, cwd: folder, stdio: 'pipe' });
  };
  run('initdb', '--username=yiyang', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
  const settings = `-k ${folder} -c listen_addresses= ${durable ? '' : HASTY}`;
  const start = (): void => run('pg_ctl', 'start', '--wait', '--log', join(folder, 'log'), '-o', settings);
  start();
  return {
    url: (database) => `postgres://yiyang@${encodeURIComponent(folder)}/${database}`,
    halt: (mode) => run('pg_ctl', 'stop', `--mode=${mode}`),
    start,
    stop() {
      run('pg_ctl', 'stop', '--mode=immediate');
      rmSync(folder, { recursive: true });
    },
  };
}

export default function setUp(project: TestProject): () => void {
  const server = startPostgres();
  project.provide('postgresUrl', server.url('postgres'));
  return server.stop;
}
