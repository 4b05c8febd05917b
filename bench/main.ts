import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { measureAlarmLatency } from './alarm-latency';
import type { Latency } from './alarm-latency';
import { measureEldersList } from './elders-list';
import { measureMonthEnd } from './month-end';
import { startProgram } from './program';
import { measureSignInPage } from './sign-in-page';
import { measureTeamDay } from './team-day';

function report(what: string, figure: string, target: string, met: boolean): void {
  console.log(`${met ? 'ok    ' : 'MISSED'} ${what}: ${figure} (target: ${target})`);
  if (!met) process.exitCode = 1;
}

/** Each gets a data folder of its own. */
const BENCHMARKS: Record<string, (dataDir: string) => Promise<void>> = {
  async 'first-start'(dataDir) {
    const started = performance.now();
    const demo = await startProgram(dataDir, '--demo');
    const seconds = (performance.now() - started) / 1000;
    report('first start with the demo', `${seconds.toFixed(1)} s`, 'under 30 s', seconds < 30);

    const bytes = await measureSignInPage(demo.url).finally(demo.stop);
    report('sign-in page with Brotli', `${(bytes / 1000).toFixed(0)} kB`, 'at most 250 kB', bytes <= 250_000);
  },

  async 'elders-list'(dataDir) {
    const { ours, bare } = await measureEldersList(dataDir);
    const figure = `${ours.toFixed(0)} requests/s beside ${bare.toFixed(0)} bare, ${(ours / bare).toFixed(2)} of it`;
    report('elders list', figure, 'at least 0.35', ours / bare >= 0.35);
  },

  async 'month-end'(dataDir) {
    const small = await measureMonthEnd(`${dataDir}-small`, 1000);
    const large = await measureMonthEnd(`${dataDir}-large`, 10_000);
    const [ratio, cpu] = [large.cpuSeconds / small.cpuSeconds, large.cpuSeconds.toFixed(1)];
    const growth = `${cpu} s of CPU for 10,000, ${small.cpuSeconds.toFixed(2)} s for 1,000, ${ratio.toFixed(1)} times`;
    report("month end's growth", growth, 'at most 12 times', ratio <= 12);
    const time = `${large.seconds.toFixed(1)} s, holding other work for at most ${large.longestStallMs.toFixed(0)} ms`;
    report('month end for 10,000', time, 'under 30 s', large.seconds < 30);
  },

  async 'alarm-latency'(dataDir) {
    const { idle, loaded, months, cpuMsPerMessage } = await measureAlarmLatency(dataDir);
    const shown = ({ p99, median, count }: Latency): string =>
      `${p99.toFixed(0)} ms (median ${median.toFixed(0)}, ${count} alarms)`;
    const figure = `${shown(loaded)} under load with ${months} month ends, ${shown(idle)} idle; ${cpuMsPerMessage.toFixed(2)} ms of CPU a message`;
    report('publish to screen, 99th percentile', figure, 'under 100 ms', loaded.p99 < 100);
  },

  async 'team-day'(dataDir) {
    const { fresh, aged } = await measureTeamDay(dataDir);
    const figure = `${aged.toFixed(0)} ms with a year of history, ${fresh.toFixed(0)} ms with none, ${(aged / fresh).toFixed(2)} times`;
    report("a team's day", figure, 'at most 1.5 times', aged / fresh <= 1.5);
  },
};

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(`No benchmark is called ${unknown}. There are: ${Object.keys(BENCHMARKS).join(', ')}`);
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), 'yiyang-bench-'));
console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
try {
  for (const [name, measure] of Object.entries(BENCHMARKS))
    if (wanted.length === 0 || wanted.includes(name)) await measure(join(folder, name));
} finally {
  rmSync(folder, { recursive: true });
}
