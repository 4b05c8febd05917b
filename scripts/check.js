import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Scripts of package.json, the longest first. Two run at a time, because most use one core. */
const waiting = ['check:lint', 'check:format', 'check:imports', 'check:unused', 'check:types'];

async function takeTurns() {
  while (waiting.length > 0) {
    const [code] = await once(spawn(`npm run --silent ${waiting.shift()}`, { stdio: 'inherit', shell: true }), 'exit');
    if (code !== 0) process.exitCode = 1;
  }
}

await Promise.all([takeTurns(), takeTurns()]);
