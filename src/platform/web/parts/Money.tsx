import type { ReactNode } from 'react';
import { formatYuan } from '#platform/shared';

export function Money({ fen }: { fen: number }): ReactNode {
  return <span className={fen < 0 ? 'money negative' : 'money'}>{formatYuan(fen)}</span>;
}
