import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, open, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { extract, pack } from 'tar-stream';
import { Refusal } from '#platform/shared';

// A backup is a plain `.tar.gz` of a data folder, so any archive tool can open it. Its last entry lists the others.

const MANIFEST = 'backup.json';
const SAFE_NAME = /^[\w-]+(\/[\w-]+)*(\.\w+)?$/;

interface Manifest {
  format: 1;
  madeAt: string;
  sha256: Record<string, string>;
}

/** A file on disk, or its content. */
export type Entry = [name: string, source: string | Buffer];

function hashing(onDigest: (digest: string) => void): (chunks: AsyncIterable<Buffer>) => AsyncGenerator<Buffer> {
  return async function* passOn(chunks) {
    const hash = createHash('sha256');
    for await (const chunk of chunks) {
      hash.update(chunk);
      yield chunk;
    }
    onDigest(hash.digest('hex'));
  };
}

export async function writeArchive(file: string, madeAt: string, entries: AsyncIterable<Entry>): Promise<void> {
  const tar = pack();
  const manifest: Manifest = { format: 1, madeAt, sha256: {} };
  async function fill(): Promise<void> {
    for await (const [name, source] of entries) {
      const size = typeof source === 'string' ? (await stat(source)).size : source.length;
      await pipeline(
        typeof source === 'string' ? createReadStream(source) : Readable.from([source]),
        hashing((digest) => (manifest.sha256[name] = digest)),
        tar.entry({ name, size, mode: 0o600 }),
      );
    }
    tar.entry({ name: MANIFEST }, JSON.stringify(manifest));
    tar.finalize();
  }
  const written = pipeline(tar, createGzip({ level: 3 }), createWriteStream(file, { mode: 0o600 }));
  void fill().catch((error: unknown) => tar.destroy(error as Error));
  await written;
  const handle = await open(file, 'r+');
  await handle.sync().finally(() => handle.close());
}

/** Reads every entry against its checksum, and unpacks the wanted ones into a folder. */
export async function readArchive(file: string, folder: string, wanted: (name: string) => boolean): Promise<Manifest> {
  const damaged = (why: string): Refusal => new Refusal(`${file} 不是完好的颐养备份：${why}`);
  const tar = extract();
  const found = new Map<string, string>();
  let manifest: Manifest | undefined;
  void pipeline(createReadStream(file), createGunzip(), tar).catch((error: unknown) => tar.destroy(error as Error));
  try {
    for await (const entry of tar) {
      const { name, type } = entry.header;
      if (type !== 'file' || !SAFE_NAME.test(name)) throw damaged(`里面有不该有的「${name.slice(0, 60)}」`);
      const chunks = hashing((digest) => found.set(name, digest))(entry as AsyncIterable<Buffer>);
      if (name === MANIFEST) {
        manifest = JSON.parse(Buffer.concat(await Readable.from(chunks).toArray()).toString()) as Manifest;
      } else if (wanted(name)) {
        await mkdir(dirname(join(folder, name)), { recursive: true, mode: 0o700 });
        await pipeline(chunks, createWriteStream(join(folder, name), { mode: 0o600, flush: true }));
      } else {
        while (!(await chunks.next()).done);
      }
    }
  } catch (error) {
    if (error instanceof Refusal || (error instanceof Error && 'syscall' in error)) throw error;
    throw damaged('文件不完整或已损坏');
  }
  if (!manifest?.sha256) throw damaged('缺少清单');
  if (manifest.format !== 1) throw new Refusal('这份备份来自更新版本的颐养，请先升级程序');
  const wrong = Object.entries(manifest.sha256).find(([name, digest]) => found.get(name) !== digest);
  if (wrong) throw damaged(`${wrong[0]} 与清单不符`);
  return manifest;
}
