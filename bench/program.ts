import { spawn } from 'node:child_process';
import { once } from 'node:events';

export interface Running {
  url: string;
  mqttUrl: string;
  pid: number | undefined;
  stop: () => Promise<unknown>;
}

/** The built program, on loopback. */
export async function startProgram(dataDir: string, ...flags: string[]): Promise<Running> {
  const args = ['bin/yiyang.js', 'serve', '--port', '0', '--host', '127.0.0.1', '--data', dataDir, ...flags];
  const child = spawn(process.execPath, args, {
    env: { ...process.env, DATABASE_URL: '', MQTT_URL: '', MQTT_PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let printed = '';
  const url = await new Promise<string>((found, failed) => {
    child.stdout.on('data', (chunk: Buffer) => {
      printed += chunk.toString();
      const address = /http:\/\/[\d.:]+/.exec(printed);
      if (address) found(address[0]);
    });
    child.on('exit', () => failed(new Error('The server did not start')));
  });
  const mqttUrl = /mqtt:\S+/.exec(printed)?.[0] ?? '';
  return { url, mqttUrl, pid: child.pid, stop: () => (child.kill() ? once(child, 'exit') : Promise.resolve()) };
}
