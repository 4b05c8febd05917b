import { randomBytes } from 'node:crypto';

let last = 0;

/** 32 hex digits that sort in the order they were made, which gives lists their tie-break. */
export function newId(): string {
  last = Math.max(last + 1, Date.now() * 1000);
  return last.toString(16).padStart(14, '0') + randomBytes(9).toString('hex');
}
