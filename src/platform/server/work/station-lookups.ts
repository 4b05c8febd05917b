import { extensionPoint } from '#platform/shared';
import type { Fields, Option } from '#platform/shared';
import type { Work } from './work';

export interface DictionaryItem extends Option {
  /** One that is switched off can no longer be chosen, but still names the rows that hold it. */
  enabled: boolean;
}

/** Filled by the domain that stores dictionaries. */
export const dictionarySources =
  extensionPoint<(work: Work, code: string) => Promise<DictionaryItem[]>>('dictionaries');

/** A station's own checks of a call's input, beyond its contract. `prefix` starts the path of a refused field. */
export const inputChecks =
  extensionPoint<(work: Work, fields: Fields, input: object, prefix: string) => Promise<void>>('input-checks');

export async function dictionaryItems(work: Work, code: string): Promise<DictionaryItem[]> {
  const [source] = work.extensions(dictionarySources);
  return (await source?.(work, code)) ?? [];
}
