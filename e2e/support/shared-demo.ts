import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ADMIN_PASSWORD, DEMO_PASSWORD, DEMO_START, startServer } from './server';

/** Builds the demo once. Each test file that starts at `DEMO_START` gets its own copy. */
export default async function buildSharedDemo() {
  const folder = mkdtempSync(join(tmpdir(), 'yiyang-demo-'));
  const env = { YIYANG_DEMO_PASSWORD: DEMO_PASSWORD, YIYANG_ADMIN_PASSWORD: ADMIN_PASSWORD };
  await (await startServer(DEMO_START, ['--demo', '--data', folder], env)).stop();
  process.env.SHARED_DEMO = folder;
  return () => rmSync(folder, { recursive: true });
}
