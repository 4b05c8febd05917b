import type { Row } from '../database/tables';
import type { Work } from './work';

/** For what changes no row and so leaves nothing in the data log. */
export async function logOperation(work: Work, kind: Row<'operationLog'>['kind'], content: string): Promise<void> {
  await work.insert('operationLog', { kind, content, ip: work.actor.ip ?? null });
}
