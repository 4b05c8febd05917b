import type { X509Certificate } from 'node:crypto';
import type { Row } from '../database/tables';
import type { Registry } from '../registry';
import { Work } from './work';

export function ownStation(work: Work): Promise<Row<'station'>> {
  const { handle } = Work.contextOf(work);
  return handle.selectFrom('station').selectAll().where('id', '=', work.actor.stationId).executeTakeFirstOrThrow();
}

/** What the program is made of: its screens, permissions and domains. */
export function registryOf(work: Work): Registry {
  return Work.contextOf(work).runtime.registry;
}

export const localAuthorityOf = (work: Work): X509Certificate | undefined =>
  Work.contextOf(work).runtime.localAuthority;

export const backupFolderOf = (work: Work): string => Work.contextOf(work).runtime.backups.folder;
