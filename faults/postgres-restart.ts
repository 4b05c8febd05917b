import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { backUpAndRestore } from './backup';
import { newHome } from './home';
import { serve } from './program';
import { ownPostgres, startLoad } from './scenario';
import type { Scenario } from './scenario';
import { settle } from './verify';

const MODES = ['fast', 'immediate', 'fast', 'immediate'] as const;

export const postgresRestart: Scenario = async (run) => {
  const postgres = ownPostgres(run);
  const home = await newHome(run.folder, { DATABASE_URL: postgres.url('postgres') });
  const server = await serve(home);
  const load = startLoad(run, home, server);
  const health = async (): Promise<number> => (await fetch(`${server.url}/healthz`)).status;
  await load.advance();

  for (const mode of MODES) {
    await setTimeout(run.random(1500));
    postgres.halt(mode);
    try {
      await setTimeout(1500);
      assert.equal(await health(), 503, '/healthz without a database');
    } finally {
      postgres.start();
    }
    await load.advance(['payments', 'doses']);
    assert.equal(await health(), 200, '/healthz with the database back');
  }
  const restored = await backUpAndRestore(home, load);
  return `2 clean restarts and 2 crashes under one server; ${restored}; ${await settle(home, load, /数据库暂时连不上/)}`;
};
