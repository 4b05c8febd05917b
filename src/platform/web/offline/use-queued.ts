import { useSyncExternalStore } from 'react';
import type { Call, GivenTo } from '#platform/shared';
import { askedAtOf } from './copies';
import { queueChanges, queued } from './queue';
import type { Queued } from './queue';

export const useQueue = (): Queued[] => useSyncExternalStore(queueChanges.subscribe, queued);

/**
 * The records of these calls that the answer to `read` does not show yet, oldest first, for a screen to lay
 * over it. `read` must be kept with `keepOffline`. A refused record is left to the banner.
 */
export function useQueued<C extends Call>(calls: readonly C[], read: Call): Queued<GivenTo<C>>[] {
  return useQueue().filter(
    ({ path, state, sentAt = Infinity }) =>
      calls.some((call) => call.path === path) && state !== 'refused' && sentAt >= askedAtOf(read),
  ) as Queued<GivenTo<C>>[];
}

export const isUnsent = ({ state }: Pick<Queued, 'state'>): boolean => state === 'unsent' || state === 'signedOut';

export const useUnsentCount = (): number => useQueue().filter((entry) => isUnsent(entry) && !entry.silent).length;
