import { useState } from 'react';
import type { ReactNode } from 'react';
import { nameCell } from '#domains/residents/web';
import { addDays } from '#platform/shared';
import { DateInput, ListPage, serverToday } from '#platform/web';
import { SheetButton } from './CareSheet';
import { recordList, USUAL_DAYS } from './contract';

export default function RecordsPage(): ReactNode {
  const [days, setDays] = useState(() => ({ from: addDays(serverToday(), 1 - USUAL_DAYS), to: serverToday() }));
  const picker = (end: 'from' | 'to', label: string): ReactNode => (
    <DateInput
      kind="day"
      className="short-date"
      aria-label={label}
      allowClear={false}
      value={days[end]}
      onChange={(day) => setDays({ ...days, [end]: day ?? days[end] })}
    />
  );
  return (
    <ListPage
      list={recordList}
      fixed={days}
      cells={nameCell('careRecord')}
      emptyText="这几天没有护理记录"
      leading={
        <>
          {picker('from', '开始日期')}至{picker('to', '结束日期')}
        </>
      }
      rowActions={({ eldersUniqueNo, dueAt }) => <SheetButton eldersUniqueNo={eldersUniqueNo} day={dueAt} />}
    />
  );
}
