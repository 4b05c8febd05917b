import { Table } from 'antd';
import type { TableColumnType, TableProps } from 'antd';
import type { HTMLAttributes, ReactNode } from 'react';
import { usePhone } from '../page/use-narrow';
import './cards.css';

/** A card has no headings, so each cell names itself. The buttons go at its foot. */
function labelled<Row>(column: TableColumnType<Row>): TableColumnType<Row> {
  if (column.title === '操作') return { ...column, fixed: undefined, className: 'actions-cell' };
  return { ...column, onCell: () => ({ 'data-label': column.title }) as HTMLAttributes<HTMLElement> };
}

/** A table whose rows are cards on a phone. */
export function CardTable<Row extends object>({
  columns,
  ...props
}: Omit<TableProps<Row>, 'columns' | 'size' | 'scroll'> & { columns: TableColumnType<Row>[] }): ReactNode {
  const phone = usePhone();
  return (
    <Table<Row>
      {...props}
      size="small"
      rootClassName={phone ? 'cards' : undefined}
      scroll={phone ? undefined : { x: true }}
      columns={phone ? columns.map(labelled) : columns}
    />
  );
}
