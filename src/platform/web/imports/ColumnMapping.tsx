import { Collapse, Select } from 'antd';
import type { ReactNode } from 'react';
import type { Fields, ImportReport } from '#platform/shared';

interface Props {
  report: ImportReport;
  columns: Fields;
  onMap: (header: string, field: string) => void;
}

/** How each header was read, for the user to correct. It opens by itself when nothing could be read. */
export function ColumnMapping({ report: { headers, totalCount }, columns, onMap }: Props): ReactNode {
  const options = [
    { value: '', label: '不导入' },
    ...Object.entries(columns).map(([value, { spec }]) => ({ value, label: spec.label })),
  ];
  const known = headers.filter(({ field }) => field).length;
  const children = (
    <div className="column-mapping">
      {headers.map(({ header, field }) => (
        <div key={header}>
          <span title={header}>{header}</span>
          <Select
            size="small"
            aria-label={`「${header}」对应的字段`}
            options={options}
            value={field ?? ''}
            onChange={(name) => onMap(header, name)}
          />
        </div>
      ))}
    </div>
  );
  const label = `列对应：${headers.length} 列中认出 ${known} 列，不对的可以改`;
  return (
    <Collapse
      className="spaced"
      size="small"
      defaultActiveKey={totalCount === 0 ? 'map' : undefined}
      items={[{ key: 'map', label, children }]}
    />
  );
}
