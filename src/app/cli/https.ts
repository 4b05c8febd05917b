import { givenCertificates, localCertificates } from '#platform/server';
import type { Certificates } from '#platform/server';
import { Refusal, splitCsv } from '#platform/shared';
import { setting } from './settings';

export const HTTPS_FLAGS = {
  https: { type: 'boolean' },
  cert: { type: 'string' },
  key: { type: 'string' },
  name: { type: 'string' },
} as const;

interface Flags {
  https?: boolean;
  cert?: string;
  key?: string;
  name?: string;
}

/** Nothing for plain http. */
export async function certificatesFor(
  flags: Flags,
  dataDir: string,
  addresses: string[],
): Promise<Certificates | undefined> {
  const [cert, key] = [flags.cert ?? setting('YIYANG_CERT'), flags.key ?? setting('YIYANG_KEY')];
  if (cert && key) return givenCertificates(cert, key);
  if (cert ?? key) throw new Refusal('--cert 和 --key 要一起给');
  if (!flags.https && setting('YIYANG_HTTPS') !== '1') return undefined;

  const names = splitCsv((flags.name ?? setting('YIYANG_NAMES'))?.toLowerCase());
  const wrong = names.find((name) => !/^[a-z\d-]+(\.[a-z\d-]+)*$/.test(name));
  if (wrong) throw new Refusal(`--name 应为域名或 IPv4 地址，现在是「${wrong}」`);
  const certificates = await localCertificates(dataDir, [...new Set(['localhost', ...addresses, ...names])]);
  if (certificates.isNewAuthority) console.log('已生成新的本地证书。每台手机和电脑都要打开 /user/trust 页面安装一次');
  console.log(`证书指纹（SHA-256）：${certificates.authority?.fingerprint256}`);
  return certificates;
}
