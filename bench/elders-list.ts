import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import autocannon from 'autocannon';
import Database from 'better-sqlite3';
import { authenticate } from '#domains/system/server';
import { createServer, openRuntime, SQLITE_FILE } from '#platform/server';
import type { Runtime } from '#platform/server';
import { domains } from '../src/app/server/domains';
import { startProgram } from './program';
import { seed } from './seed';

const PATH = '/elders/eldersMain/list';
const URL = `${PATH}?pageNo=1&pageSize=20`;
const [STATIONS, RESIDENTS_EACH, CONNECTIONS, ROUNDS, SECONDS] = [20, 500, 16, 3, 5];

type Statements = Record<string, { sql: string; parameters: unknown[] }[]>;

/** Listens at the driver, so that the bare handler runs exactly what the product runs. */
async function captureSql(runtime: Runtime, tokens: string[]): Promise<Statements> {
  const prototype = Object.getPrototypeOf(new Database(':memory:').prepare('select 1')) as Database.Statement;
  const all = Reflect.get(prototype, 'all');
  const app = await createServer(runtime, { authenticate, version: 'bench' });
  const statements: Statements = {};
  for (const token of tokens) {
    const seen: Statements[string] = (statements[token] = []);
    prototype.all = function (this: Database.Statement, parameters) {
      if (this.source.includes('"elder"')) seen.push({ sql: this.source, parameters: parameters as unknown[] });
      return all.call(this, parameters);
    };
    await app.inject({ url: URL, headers: { 'x-access-token': token } });
    if (seen.length !== 2) throw new Error(`Expected a page and a count, saw ${seen.length} statements`);
  }
  prototype.all = all;
  await app.close();
  return statements;
}

async function rateOf(url: string, tokens: string[], duration: number): Promise<number> {
  const { requests, mismatches, errors } = await autocannon({
    url,
    connections: CONNECTIONS,
    duration,
    requests: tokens.map((token) => ({ path: URL, headers: { 'x-access-token': token } })),
    verifyBody: (body) => String(body).includes(`"total":${RESIDENTS_EACH}`),
  });
  if (mismatches + errors > 0) throw new Error(`${mismatches + errors} answers were wrong or missing`);
  return requests.average;
}

const median = (rates: number[]): number => rates.toSorted((a, b) => a - b)[rates.length >> 1] ?? 0;

/** Requests a second, as the median of alternating rounds after a warm-up. */
export async function measureEldersList(dataDir: string): Promise<{ ours: number; bare: number }> {
  const runtime = await openRuntime({ domains, dataDir });
  const tokens = await seed(runtime, STATIONS, RESIDENTS_EACH);
  const statementsByToken = await captureSql(runtime, tokens);
  await runtime.database.close();

  const program = await startProgram(dataDir);
  const yardstick = fork('bench/bare-server.js');
  try {
    yardstick.send({ file: join(dataDir, SQLITE_FILE), path: PATH, statementsByToken });
    const [bareUrl] = (await once(yardstick, 'message')) as [string];
    for (const url of [program.url, bareUrl]) await rateOf(url, tokens, 2);
    const [ours, bare]: [number[], number[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      ours.push(await rateOf(program.url, tokens, SECONDS));
      bare.push(await rateOf(bareUrl, tokens, SECONDS));
    }
    return { ours: median(ours), bare: median(bare) };
  } finally {
    yardstick.kill();
    await program.stop();
  }
}
