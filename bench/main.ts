import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { measureEldersList } from './elders-list';
import { startProgram } from './program';
import { measureSignInPage } from './sign-in-page';

function report(what: string, figure: string, target: string, met: boolean): void {
  console.log(`${met ? 'ok    ' : 'MISSED'} ${what}: ${figure} (target: ${target})`);
  if (!met) process.exitCode = 1;
}

const folder = mkdtempSync(join(tmpdir(), 'yiyang-bench-'));
console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
try {
  const started = performance.now();
  const demo = await startProgram(join(folder, 'demo'), '--demo');
  const seconds = (performance.now() - started) / 1000;
  report('first start with the demo', `${seconds.toFixed(1)} s`, 'under 30 s', seconds < 30);

  const bytes = await measureSignInPage(demo.url).finally(demo.stop);
  report('sign-in page with Brotli', `${(bytes / 1000).toFixed(0)} kB`, 'at most 250 kB', bytes <= 250_000);

  const { ours, bare } = await measureEldersList(join(folder, 'list'));
  const figure = `${ours.toFixed(0)} requests/s beside ${bare.toFixed(0)} bare, ${(ours / bare).toFixed(2)} of it`;
  report('elders list', figure, 'at least 0.35', ours / bare >= 0.35);
} finally {
  rmSync(folder, { recursive: true });
}
