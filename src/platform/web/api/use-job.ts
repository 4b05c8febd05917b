import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { jobById } from '#platform/shared';
import type { Job } from '#platform/shared';
import { request } from './request';

const POLL_MS = 400;

/** Follows a job to its end, through a server restart too, and then refreshes what is on screen. */
export function useJob(started: Job | undefined): Job | undefined {
  const queries = useQueryClient();
  const { data } = useQuery({
    queryKey: [jobById.path, started?.id],
    queryFn: () => request(jobById, { id: started?.id ?? '' }),
    enabled: Boolean(started),
    refetchInterval: ({ state }) => (state.data && state.data.state !== 'running' ? false : POLL_MS),
  });
  const ended = data && data.state !== 'running';
  useEffect(() => {
    if (ended) void queries.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== jobById.path });
  }, [ended, queries]);
  return data ?? started;
}
