import { Empty, Segmented } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { isCalled, useFloor } from '#domains/residents/web';
import { addMinutes, groupBy } from '#platform/shared';
import type { ResultOf } from '#platform/shared';
import { DateInput, Loaded, SearchBox, serverToday, useCall } from '#platform/web';
import { tasksOfDay } from './contract';
import { TimeGroup } from './TimeGroup';
import { useRecording } from './use-recording';
import './tasks.css';

/** A short day is shown whole; a long one opens only around the present hour. */
const SHORT_DAY = 20;
const NEAR_MINUTES = 90;

function Day({ day, datePicker }: { day: ResultOf<typeof tasksOfDay>; datePicker: ReactNode }): ReactNode {
  const recording = useRecording();
  const [view, setView] = useState<'waiting' | 'recorded'>('waiting');
  const [keyword, setKeyword] = useState('');
  const { residents, picker } = useFloor(day.residents);
  const shown = new Map(
    (keyword ? day.residents.filter((one) => isCalled(one, keyword)) : residents).map((one) => [
      one.eldersUniqueNo,
      one,
    ]),
  );
  const known = new Set(day.residents.map((one) => one.eldersUniqueNo));
  const mine = day.tasks.filter((task) => shown.has(task.eldersUniqueNo) || !known.has(task.eldersUniqueNo));
  const waiting = mine.filter((task) => !task.outcome).length;
  const listed = mine.filter((task) => recording.isFresh(task) || Boolean(task.outcome) === (view === 'recorded'));
  const groups = [...groupBy(listed, (task) => task.dueAt)];
  const isNear = (dueAt: string): boolean =>
    addMinutes(day.now, -NEAR_MINUTES) <= dueAt && dueAt <= addMinutes(day.now, NEAR_MINUTES);
  const away = [...shown.values()].filter((one) => one.awayTo).map((one) => one.eldersName);
  const views = [
    { value: 'waiting' as const, label: `待做 ${waiting}` },
    { value: 'recorded' as const, label: `已记 ${mine.length - waiting}` },
  ];

  return (
    <>
      <div className="panel toolbar task-filters">
        {picker}
        <Segmented
          size="large"
          options={views}
          value={view}
          onChange={(next) => {
            recording.tidy();
            setView(next);
          }}
        />
        <SearchBox placeholder="姓名、首字母或床位" onSearch={setKeyword} />
        {datePicker}
        {away.length > 0 && <span className="quiet">请假不在院：{away.join('、')}</span>}
      </div>
      {groups.map(([dueAt, tasks], index) => (
        <TimeGroup
          key={dueAt}
          dueAt={dueAt}
          tasks={tasks}
          residents={shown}
          recording={recording}
          startsOpen={
            listed.length <= SHORT_DAY || isNear(dueAt) || (index === 0 && !groups.some(([other]) => isNear(other)))
          }
        />
      ))}
      {groups.length === 0 && (
        <Empty
          description={
            mine.length === 0
              ? '这一天没有护理任务。任务来自护士制定的护理计划'
              : view === 'waiting'
                ? '都记录完了'
                : '还没有记录'
          }
        />
      )}
    </>
  );
}

export default function TodayPage(): ReactNode {
  // Null follows the calendar, so a phone left open through the night moves on to the new day.
  const [date, setDate] = useState<string | null>(null);
  const query = useCall(tasksOfDay, { date }, { live: true, keepPrevious: true });
  const choose = (picked: string | null): void => setDate(picked === serverToday() ? null : picked);
  const datePicker = (
    <DateInput
      kind="day"
      className="short-date"
      aria-label="日期"
      allowClear={false}
      value={date ?? query.data?.date}
      onChange={choose}
    />
  );
  return <Loaded query={query}>{(day) => <Day day={day} datePicker={datePicker} />}</Loaded>;
}
