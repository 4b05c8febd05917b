import { spawn } from 'node:child_process';
import { once } from 'node:events';

export interface Running {
  url: string;
  stop: () => Promise<unknown>;
}

/** The built program, on loopback. */
export async function startProgram(dataDir: string, ...flags: string[]): Promise<Running> {
  const args = ['bin/yiyang.js', 'serve', '--port', '0', '--host', '127.0.0.1', '--data', dataDir, ...flags];
  const child = spawn(process.execPath, args, {
    env: { ...process.env, DATABASE_URL: '' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const url = await new Promise<string>((found, failed) => {
    child.stdout.on('data', (chunk: Buffer) => {
      const address = /http:\/\/[\d.:]+/.exec(chunk.toString());
      if (address) found(address[0]);
    });
    child.on('exit', () => failed(new Error('The server did not start')));
  });
  return { url, stop: () => (child.kill() ? once(child, 'exit') : Promise.resolve()) };
}
