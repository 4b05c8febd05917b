import { Select } from 'antd';
import type { TableColumnType } from 'antd';
import type { ReactNode } from 'react';
import type { Sort } from '#platform/shared';
import type { AnyRow } from './use-list';

interface Props {
  columns: TableColumnType<AnyRow>[];
  sort: Sort | undefined;
  onChange: (sort: Sort | undefined) => void;
}

const ORDERS = [
  ['asc', '升序'],
  ['desc', '降序'],
] as const;

/** Sorts cards, which have no headings to tap. */
export function SortChoice({ columns, sort, onChange }: Props): ReactNode {
  const options = columns
    .filter(({ sorter }) => sorter)
    .flatMap(({ key, title }) =>
      ORDERS.map(([order, words]) => ({
        value: `${String(key)} ${order}`,
        label: `${title as string}${words}`,
        sort: { column: String(key), order },
      })),
    );
  return (
    <Select
      className="select-filter"
      placeholder="排序"
      aria-label="排序"
      allowClear
      popupMatchSelectWidth={false}
      options={options.map(({ value, label }) => ({ value, label }))}
      value={sort && `${sort.column} ${sort.order}`}
      onChange={(chosen) => onChange(options.find(({ value }) => value === chosen)?.sort)}
    />
  );
}
