import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import type { AddressInfo } from 'node:net';
import { userInfo } from 'node:os';
import { delimiter, join } from 'node:path';

const find = (program: string): string | undefined =>
  [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', '/usr/local/sbin']
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));

export function hasMosquitto(): boolean {
  if (find('mosquitto')) return true;
  if (process.env.CI) throw new Error('Mosquitto is not installed, and CI must test on it');
  console.warn('SKIPPED: the test of an outside broker, because Mosquitto is not installed');
  return false;
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** On loopback, with the settings and the access list of `docs/devices.md`. The server's own account is `yiyang`. */
export async function startMosquitto(
  folder: string,
  accounts: { username: string; password: string }[],
): Promise<{ port: number; stop: () => Promise<unknown> }> {
  const port = await freePort();
  const [passwords, access, settings] = [
    join(folder, 'passwords'),
    join(folder, 'acl'),
    join(folder, 'mosquitto.conf'),
  ];
  writeFileSync(passwords, accounts.map(({ username, password }) => `${username}:${password}\n`).join(''), {
    mode: 0o600,
  });
  execFileSync(find('mosquitto_passwd') ?? 'mosquitto_passwd', ['-U', passwords]);
  writeFileSync(access, 'pattern write yiyang/%u/#\nuser yiyang\ntopic read yiyang/#\n', { mode: 0o600 });
  writeFileSync(
    settings,
    `listener ${port} 127.0.0.1
user ${userInfo().username}
allow_anonymous false
password_file ${passwords}
acl_file ${access}
persistence true
persistence_location ${folder}/
autosave_interval 1
autosave_on_changes true
max_queued_messages 0
max_inflight_messages 1000
max_packet_size 2000000
`,
  );
  const child = spawn(find('mosquitto') ?? 'mosquitto', ['-c', settings], { stdio: ['ignore', 'ignore', 'pipe'] });
  let printed = '';
  await new Promise<void>((running, failed) => {
    child.stderr.on('data', (chunk: Buffer) => (printed += chunk.toString()).includes(' running') && running());
    child.on('exit', () => failed(new Error(`Mosquitto did not start: ${printed}`)));
  });
  return { port, stop: async () => child.kill() && once(child, 'exit') };
}
