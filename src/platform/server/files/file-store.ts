import { randomBytes } from 'node:crypto';
import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Runner } from '../work/runner';

/** Holds uploaded imports and their reports, which are removed after a day. */
export const TEMPORARY = 'scratch';
const TEMPORARY_MS = 86_400_000;

export const isFolderName = (name: string): boolean => /^[\w-]+$/.test(name);

/** Each station has its own folder, so a path can never name another station's file. */
function locate({ runtime, actor }: Runner, path: string): string | undefined {
  return /^[\w-]+\/\w+\.\w+$/.test(path) ? join(runtime.dataDir, 'files', actor.stationId, path) : undefined;
}

/** Gives the path that rows store. The name is ours and cannot be guessed. */
export async function saveFile(runner: Runner, folder: string, extension: string, bytes: Uint8Array): Promise<string> {
  const path = `${folder}/${randomBytes(16).toString('hex')}.${extension}`;
  const file = locate(runner, path);
  if (!file) throw new Error(`${path} is not a valid file path`);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, bytes, { flush: true });
  return path;
}

/** Saves a user's file and lists it among the station's attachments. */
export async function keepUpload(runner: Runner, folder: string, extension: string, { name, bytes }: { name: string; bytes: Uint8Array }): Promise<string> {
  const path = await saveFile(runner, folder, extension, bytes);
  const originalName = name.replaceAll('\0', '').slice(0, 200);
  await runner.write((work) => work.insert('storedFile', { path, originalName, bytes: bytes.length }));
  return path;
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
  return undefined;
}

export async function loadFile(runner: Runner, path: string): Promise<Buffer | undefined> {
  const file = locate(runner, path);
  return file ? readFile(file).catch(unlessMissing) : undefined;
}

export async function removeOldTemporaryFiles(dataDir: string): Promise<void> {
  const root = join(dataDir, 'files');
  for (const station of (await readdir(root).catch(unlessMissing)) ?? []) {
    const folder = join(root, station, TEMPORARY);
    for (const name of (await readdir(folder).catch(unlessMissing)) ?? []) {
      const file = join(folder, name);
      if (Date.now() - (await stat(file)).mtimeMs > TEMPORARY_MS) await rm(file, { force: true });
    }
  }
}
