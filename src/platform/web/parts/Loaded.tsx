import type { UseQueryResult } from '@tanstack/react-query';
import { Alert, Button, Skeleton } from 'antd';
import type { ReactNode } from 'react';
import { CallFailure, messageOf } from '../api/request';

export function LoadFailure({ query }: { query: UseQueryResult }): ReactNode {
  if (!query.error) return null;
  const refused = query.error instanceof CallFailure && (query.error.code === 400 || query.error.code === 403);
  const retry = (
    <Button size="small" loading={query.isFetching} onClick={() => query.refetch()}>
      重试
    </Button>
  );
  return (
    <Alert
      className="spaced"
      type={refused ? 'warning' : 'error'}
      showIcon
      title={messageOf(query.error)}
      action={!refused && retry}
    />
  );
}

/** The loading and error states of a call. An answer that could not be refreshed stays, under the error. */
export function Loaded<T>({
  query,
  children,
}: {
  query: UseQueryResult<T>;
  children: (data: T) => ReactNode;
}): ReactNode {
  return (
    <>
      <LoadFailure query={query} />
      {query.data !== undefined ? children(query.data) : !query.error && <Skeleton active />}
    </>
  );
}
