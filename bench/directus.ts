import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import type { Statement } from './statements';

/** The last that runs on Node 20. */
export const DIRECTUS_VERSION = '11.3.5';
const ADMIN_TOKEN = 'bench-admin-token';
const CLI = 'node_modules/directus/cli.js';

interface Directus {
  url: string;
  path: string;
  headers: Record<string, string>[];
  stop: () => Promise<unknown>;
}

function install(folder: string): void {
  if (existsSync(join(folder, CLI))) return;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, allowScripts: { 'isolated-vm': true } }));
  execFileSync('npm', ['install', '--no-audit', '--no-fund', `directus@${DIRECTUS_VERSION}`], { cwd: folder });
}

/** Directus reads no table with a key of two columns, so it gets each station's finished rows in one of its own. */
async function flattenList(databaseUrl: string, pages: Statement[]): Promise<void> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  for (const [station, { sql, parameters }] of pages.entries()) {
    let count = 0;
    const unpaged = sql.replace(/ limit 20 offset 0$/, '').replaceAll('?', () => `$${++count}`);
    const rows = `select '${station}'::text as station, * from (${unpaged}) found`;
    const into = station === 0 ? 'create table residents as' : 'insert into residents';
    await client.query(`${into} ${rows}`, parameters);
  }
  await client.query(`alter table residents add primary key (id);
    create index on residents (station, pinyin, id); analyze residents`);
  await client.end();
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** A clerk for each station, whose policy lets through that station's rows alone. */
async function addClerks(url: string, stations: number): Promise<Directus['headers']> {
  async function add(kind: string, body: object): Promise<string> {
    const headers = { authorization: `Bearer ${ADMIN_TOKEN}`, 'content-type': 'application/json' };
    const answer = await fetch(`${url}/${kind}`, { method: 'POST', headers, body: JSON.stringify(body) });
    if (!answer.ok) throw new Error(`Directus refused ${kind}: ${await answer.text()}`);
    return ((await answer.json()) as { data: { id: string } }).data.id;
  }
  const headers = [];
  for (let station = 0; station < stations; station++) {
    const permissions = { station: { _eq: String(station) } };
    const policy = await add('policies', { name: `Station ${station}` });
    await add('permissions', { policy, collection: 'residents', action: 'read', fields: ['*'], permissions });
    await add('users', { token: `clerk-${station}`, policies: [{ policy }] });
    headers.push({ authorization: `Bearer clerk-${station}` });
  }
  return headers;
}

/** Installs it in `folder` unless it is there, and serves the same rows from the same database. */
export async function startDirectus(folder: string, databaseUrl: string, pages: Statement[]): Promise<Directus> {
  install(folder);
  await flattenList(databaseUrl, pages);
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const env = {
    PATH: process.env.PATH,
    NODE_ENV: 'production',
    HOST: '127.0.0.1',
    PORT: String(port),
    PUBLIC_URL: url,
    SECRET: 'bench-secret-of-more-than-thirty-two-characters',
    ADMIN_EMAIL: 'admin@example.com',
    ADMIN_PASSWORD: 'bench-password',
    ADMIN_TOKEN,
    DB_CLIENT: 'pg',
    DB_CONNECTION_STRING: databaseUrl,
    LOG_LEVEL: 'error',
    TELEMETRY: 'false',
    SERVE_APP: 'false',
    // Otherwise it answers 503 as soon as it is busy.
    PRESSURE_LIMITER_ENABLED: 'false',
  };
  // Its own entry would first ask the registry for a newer version.
  const run = ['node_modules/@directus/api/dist/cli/run.js'];
  execFileSync(process.execPath, [...run, 'bootstrap'], { cwd: folder, env, stdio: 'inherit' });
  const child = spawn(process.execPath, [...run, 'start'], { cwd: folder, env, stdio: 'ignore' });
  const stop = (): Promise<unknown> => (child.kill() ? once(child, 'exit') : Promise.resolve());
  try {
    while (!(await fetch(`${url}/server/ping`).then(Boolean, () => false))) {
      if (child.exitCode !== null) throw new Error('Directus did not start');
      await setTimeout(200);
    }
    const path = '/items/residents?limit=20&sort=pinyin,id&meta=filter_count';
    return { url, path, headers: await addClerks(url, pages.length), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
