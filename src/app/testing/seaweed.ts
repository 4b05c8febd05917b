import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AwsClient } from 'aws4fetch';
import { vi } from 'vitest';
import { freePort, startProgram } from './programs';

const CREDENTIALS = { accessKey: 'test-key', secretKey: 'test/secret+1' };
const PORTS = ['master', 'volume', 'filer', 's3'].flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);

/** SeaweedFS on loopback, with one empty bucket. It checks signatures as S3 does. */
export async function startS3(folder: string): Promise<{ url: string; stop: () => Promise<unknown> }> {
  const identities = join(folder, 'identities.json');
  writeFileSync(
    identities,
    JSON.stringify({ identities: [{ name: 'test', credentials: [CREDENTIALS], actions: ['Admin'] }] }),
  );
  const ports = await Promise.all(PORTS.map(freePort));
  const args = ['server', `-dir=${folder}`, '-ip=127.0.0.1', '-ip.bind=127.0.0.1', '-s3', `-s3.config=${identities}`];
  args.push(
    '-master.peers=none',
    '-master.telemetry=false',
    '-master.volumeSizeLimitMB=32',
    '-volume.max=20',
    '-volume.minFreeSpace=0',
    '-s3.port.iceberg=0',
  );
  args.push(...PORTS.map((flag, index) => `-${flag}=${ports[index]}`));
  const stop = await startProgram('weed', args, /Start Seaweed S3 API Server/, 'SIGKILL');

  const bucket = `127.0.0.1:${ports[PORTS.indexOf('s3.port')]}/yiyang`;
  const { accessKey: accessKeyId, secretKey: secretAccessKey } = CREDENTIALS;
  const client = new AwsClient({ accessKeyId, secretAccessKey, service: 's3', region: 'us-east-1' });
  const create = (): Promise<boolean> =>
    client.fetch(`http://${bucket}`, { method: 'PUT' }).then(
      ({ ok }) => ok,
      () => false,
    );
  await vi.waitUntil(create, { timeout: 60_000, interval: 200 });
  return { url: `http://${accessKeyId}:${encodeURIComponent(secretAccessKey)}@${bucket}`, stop };
}
