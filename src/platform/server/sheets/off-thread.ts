import { on } from 'node:events';
import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { IMPORT_LIMITS, Refusal } from '#platform/shared';
import { tooLargeMessage } from '../http/read-upload';
import type { Cell, Sheet, SheetMessage, SheetTask, SheetToWrite } from './sheet';

const HEAP_MB = 1536;

async function* inWorker(task: SheetTask): AsyncGenerator<SheetMessage> {
  const entry = createRequire(import.meta.url).resolve('#sheet-worker');
  const worker = new Worker(entry, {
    workerData: task,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  try {
    for await (const [message] of on(worker, 'message') as AsyncIterable<[SheetMessage]>) {
      if ('refusal' in message) throw new Refusal(message.refusal, 'file');
      if ('finished' in message) return;
      yield message;
    }
  } catch (error) {
    const outOfMemory = error instanceof Error && 'code' in error && error.code === 'ERR_WORKER_OUT_OF_MEMORY';
    throw outOfMemory ? new Refusal('表格的内容太多，处理不了，请拆分后再试', 'file') : error;
  } finally {
    await worker.terminate();
  }
}

export function checkFileSize(bytes: number): void {
  if (bytes > IMPORT_LIMITS.fileMb * 1024 * 1024) throw new Refusal(tooLargeMessage(IMPORT_LIMITS.fileMb), 'file');
}

export async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  checkFileSize(bytes.length);
  const sheets: Sheet[] = [];
  for await (const message of inWorker({ read: bytes })) {
    if ('sheet' in message) sheets.push({ ...message.sheet, rows: [] });
    if ('rowsJson' in message) sheets.at(-1)?.rows.push(...(JSON.parse(message.rowsJson) as Cell[][]));
    await setImmediate();
  }
  return sheets;
}

export async function writeSheets(sheets: SheetToWrite[]): Promise<Buffer> {
  for await (const message of inWorker({ write: sheets })) {
    if ('written' in message) return Buffer.from(message.written);
  }
  throw new Error('The sheet worker finished without a workbook');
}
