import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import type { AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';

export const findProgram = (program: string): string | undefined =>
  [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', '/usr/local/sbin']
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));

export function hasProgram(program: string): boolean {
  if (findProgram(program)) return true;
  if (process.env.CI) throw new Error(`${program} is not installed, and CI must test on it`);
  console.warn(`SKIPPED: the tests that need ${program}, because it is not installed`);
  return false;
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Waits until it has printed that it is ready, and gives the function that ends it. */
export async function startProgram(
  program: string,
  args: string[],
  ready: RegExp,
  signal: NodeJS.Signals = 'SIGTERM',
): Promise<() => Promise<unknown>> {
  const child = spawn(findProgram(program) ?? program, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  let printed = '';
  await new Promise<void>((running, failed) => {
    for (const output of [child.stdout, child.stderr])
      output.on(
        'data',
        (chunk: Buffer) => ready.test((printed = printed.slice(-4000) + chunk.toString())) && running(),
      );
    child.on('exit', () => failed(new Error(`${program} did not start: ${printed}`)));
  });
  return async () => child.kill(signal) && once(child, 'exit');
}

export function startRedis(port: number): Promise<() => Promise<unknown>> {
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', ''];
  return startProgram('redis-server', args, /Ready to accept/, 'SIGKILL');
}
