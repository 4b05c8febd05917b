import assert from 'node:assert/strict';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { findFaults } from '../src/app/server/find-faults';
import { newHome, withRuntime } from './home';
import type { Home } from './home';
import type { Journal } from './load';
import { serve } from './program';
import { startLoad } from './scenario';
import type { Scenario } from './scenario';
import { compare, settle } from './verify';
import type { Halfway } from './verify';

const LONGEST_LIFE_MS = 1500;

/** Takes a copy at once and looks at that, so that it is the next server that has to recover the files as the kill left them. */
function inspectCopy(home: Home, journal: Journal): Promise<Halfway> {
  const copy = join(home.cwd, 'copy');
  rmSync(copy, { recursive: true, force: true });
  cpSync(join(home.cwd, 'data'), copy, { recursive: true });
  return withRuntime({ env: { YIYANG_DATA: copy } }, async (runtime) => {
    assert.deepEqual(await findFaults(runtime), [], 'what `yiyang check` finds');
    return compare(runtime, home, journal);
  });
}

export const kills: Scenario = async (run) => {
  const home = await newHome(run.folder);
  let server = await serve(home);
  const load = startLoad(run, home, server);
  const during = { payments: 0, doses: 0, imports: 0, 'month ends': 0 };
  let before: Halfway = { rosterRows: 0, bills: 0 };

  for (let kill = 1; kill <= run.kills; kill++) {
    await load.advance(['payments', 'doses']);
    await setTimeout(run.random(LONGEST_LIFE_MS));
    for (const kind of ['payments', 'doses'] as const)
      if (load.acknowledged(kind) < load.journal[kind].length) during[kind]++;
    assert.ok(server.isAlive(), 'the server ended by itself');
    await server.kill();
    const [halfway, next] = await Promise.all([inspectCopy(home, load.journal), serve(home)]);
    // What an earlier kill left half-way, and still waits for its lease, is not counted again.
    if (halfway.rosterRows > 0 && halfway.rosterRows !== before.rosterRows) during.imports++;
    if (halfway.bills > 0 && halfway.bills !== before.bills) during['month ends']++;
    before = halfway;
    if (kill % 10 === 0) console.log(`       ${kill} kills`);
    server = next;
    load.client.instances = [server];
  }
  const hits = Object.entries(during).map(([kind, count]) => `${count} during ${kind}`);
  return `${run.kills} kills (${hits.join(', ')}); ${await settle(home, load)}`;
};
