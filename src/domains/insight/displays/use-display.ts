import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { ALARM_PUSH } from '#domains/alarms/shared';
import type { Call, NoFields, ResultOf } from '#platform/shared';
import { request, useCall, usePush } from '#platform/web';

const KEEP_OPEN_MS = 3_600_000;
/** A storm of alarms must not become a storm of requests. */
const GATHER_MS = 1000;

/** Asks again every half minute, after an alarm and when the server is back, and keeps its session from running out. */
export function useDisplay<C extends Call<NoFields>>(call: C, keepOpen: Call<NoFields>): UseQueryResult<ResultOf<C>> {
  const query = useCall(call, undefined, { live: true });
  const waiting = useRef<number>(undefined);
  usePush(ALARM_PUSH, () => {
    waiting.current ??= window.setTimeout(() => {
      waiting.current = undefined;
      void query.refetch();
    }, GATHER_MS);
  });

  // Only while answers come, which they do not to a page behind another tab.
  const keptAt = useRef(0);
  const { dataUpdatedAt } = query;
  useEffect(() => {
    if (dataUpdatedAt - keptAt.current < KEEP_OPEN_MS) return;
    keptAt.current = dataUpdatedAt;
    request(keepOpen).catch(() => (keptAt.current = 0));
  }, [dataUpdatedAt, keepOpen]);
  return query;
}
