import type { ReactNode } from 'react';
import { WHO } from '#domains/residents/web';
import { DataList, FormDialog, RowAction } from '#platform/web';
import { readingList, retractReading } from './contract';

export default function VitalsTab({ eldersUniqueNo }: { eldersUniqueNo: string }): ReactNode {
  return (
    <DataList
      list={readingList}
      fixed={{ eldersUniqueNo }}
      without={WHO}
      pageSize={10}
      cells={{ summary: ({ summary, retracted }) => (retracted ? <del>{summary}</del> : undefined) }}
      rowActions={({ id, summary, retracted }) =>
        !retracted && (
          <RowAction danger opens={<FormDialog call={retractReading} title={`作废 ${summary}`} initial={{ id }} />}>
            作废
          </RowAction>
        )
      }
    />
  );
}
