import type { Readable } from 'node:stream';
import { Refusal } from '#platform/shared';
import { folderStorage } from './folder-storage';
import { s3Storage } from './s3-storage';

export interface StoredObject {
  key: string;
  bytes: number;
  modifiedMs: number;
}

/** Where files are kept. A key is a path with forward slashes. */
export interface Storage {
  /** For screens and messages: it holds no secret. */
  place: string;
  put(key: string, content: Uint8Array | Blob): Promise<void>;
  get(key: string): Promise<Buffer | undefined>;
  open(key: string): Promise<Readable | undefined>;
  /** All under a folder, or everything for an empty prefix. */
  list(folder: string): Promise<StoredObject[]>;
  remove(key: string): Promise<void>;
}

/** A folder, or a bucket as `https://KEY:SECRET@host/bucket[/prefix][?region=…]`. */
export function storageAt(place: string, settingName: string): Storage {
  if (!/^[a-z\d]+:\/\//i.test(place)) return folderStorage(place);
  const url = URL.canParse(place) ? new URL(place) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || !url.username || !url.password)
    throw new Refusal(`${settingName} 应写成 https://访问密钥:私有密钥@主机/存储桶`);
  return s3Storage(url);
}
