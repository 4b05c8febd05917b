import { Descriptions } from 'antd';
import type { ReactNode } from 'react';

const COLUMNS = { xs: 1, sm: 2, md: 2, lg: 3, xl: 4, xxl: 4 };

/** Facts by their labels, in one to four columns as the width allows. */
export function Details({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  const items = Object.entries(facts).map(([label, value]) => ({
    key: label,
    label,
    children: value === '' ? '—' : (value ?? '—'),
  }));
  return <Descriptions size="small" column={COLUMNS} items={items} />;
}
