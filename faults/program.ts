import { execFile, spawn } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';

const PROGRAM = resolve('bin/yiyang.js');
const PATIENCE_MS = 180_000;

/** A run's whole environment, so that neither the caller's settings nor a `.env` can point it at real data. */
export interface Place {
  cwd: string;
  env: Record<string, string>;
}

export interface Instance {
  url: string;
  pid: number;
  isAlive(): boolean;
  kill(): Promise<void>;
}

const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));

async function end(child: ChildProcess): Promise<void> {
  if (running.has(child) && child.kill('SIGKILL')) await once(child, 'exit');
}

export async function killAll(): Promise<void> {
  await Promise.all([...running].map(end));
}

export async function until(what: string, holds: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting until ${what}`);
    await setTimeout(50);
  }
}

/** The built server, on a free port of loopback. `under` is a command that runs it, such as `prlimit`. */
export async function serve(
  { cwd, env }: Place,
  { log = 'server.log', under = [] as string[] } = {},
): Promise<Instance> {
  const [command, ...args] = [...under, process.execPath, PROGRAM, 'serve', '--port', '0', '--host', '127.0.0.1'];
  const logFile = openSync(resolve(cwd, log), 'a');
  const child = spawn(command, args, { cwd, env, stdio: ['ignore', 'pipe', logFile] });
  closeSync(logFile);
  running.add(child.on('exit', () => running.delete(child)));
  let printed = '';
  child.stdout?.on('data', (chunk: Buffer) => (printed += chunk.toString()));
  const address = (): string | undefined => /http:\/\/[\d.:]+(?=\n)/.exec(printed)?.[0];
  await until('the server is ready', () => Boolean(address()) || !running.has(child));
  const url = address();
  if (!url) throw new Error('The server did not start');
  return { url, pid: child.pid ?? 0, isAlive: () => running.has(child), kill: () => end(child) };
}

/** Runs a command that must succeed, and gives what it printed. */
export function yiyang(place: Place, ...args: string[]): Promise<string> {
  return new Promise((done, failed) => {
    execFile(process.execPath, [PROGRAM, ...args], { ...place, timeout: PATIENCE_MS }, (error, printed, complaint) => {
      if (error) failed(new Error(`yiyang ${args[0]}: ${printed}${complaint}`));
      else done(printed);
    });
  });
}
