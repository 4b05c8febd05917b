import { DownOutlined, UpOutlined } from '@ant-design/icons';
import { Badge, Button, Segmented } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { isCalled, useFloor } from '#domains/home/residents/web';
import { DivideButton, useWard, WardPhoneButton } from '#domains/home/rostering/web';
import { formatMonthDay } from '#platform/shared';
import type { ResultOf } from '#platform/shared';
import { keepOffline, Loaded, SearchBox, useCall, usePhone } from '#platform/web';
import { RoomRound } from '../rounds/RoomRound';
import { tasksOfShift } from './contract';
import { holdStill } from './hold-still';
import { NowView } from './NowView';
import { TimeList } from './TimeList';
import { isLate, isWaiting, useRecording } from './use-recording';
import './tasks.css';

type View = 'now' | 'waiting' | 'recorded' | 'rooms';

keepOffline(tasksOfShift);

function Shift({ data, wardPicker }: { data: ResultOf<typeof tasksOfShift>; wardPicker: ReactNode }): ReactNode {
  const { shift, shown: teams } = data.ward;
  const recording = useRecording(data.tasks, data.residents);
  const isPhone = usePhone();
  const [view, setView] = useState<View>('now');
  const [keyword, setKeyword] = useState('');
  const [wholeTeam, setWholeTeam] = useState(false);
  const [unfolded, setUnfolded] = useState(false);
  const floor = useFloor(data.residents);
  // A team is already a choice of beds. Without teams, the floor stands in for it.
  const byFloor = teams.length === 0;
  // The answer holds the whole team, so that she can turn to it without a network.
  const mine = data.residents.filter(({ share }) => share !== 'colleague');
  const chosen = byFloor ? floor.residents : wholeTeam ? data.residents : mine;
  const residents = keyword ? data.residents.filter((one) => isCalled(one, keyword)) : chosen;
  const shown = new Set(residents.map((one) => one.eldersUniqueNo));
  const known = new Set(data.residents.map((one) => one.eldersUniqueNo));
  const tasks = recording.tasks.filter((task) => shown.has(task.eldersUniqueNo) || !known.has(task.eldersUniqueNo));
  const waiting = tasks.filter(isWaiting).length;
  const late = tasks.filter(isLate).length;
  const lateElsewhere = byFloor || keyword ? 0 : recording.tasks.filter(isLate).length - late;
  const away = residents.filter((one) => one.awayTo).map((one) => one.eldersName);
  const views = [
    { value: 'now' as const, label: <>现在 {view !== 'now' && <Badge count={late} title="超时" />}</> },
    { value: 'waiting' as const, label: `整班 ${waiting}` },
    { value: 'recorded' as const, label: `已记 ${tasks.length - waiting}` },
    { value: 'rooms' as const, label: '查房' },
  ];
  const scopes = [
    { value: false, label: `我的 ${mine.length}人` },
    { value: true, label: `全组 ${data.residents.length}人` },
  ];
  // What narrows the list is never folded away.
  const isNarrowed = keyword !== '' || (byFloor && floor.residents.length < data.residents.length);
  const showsFilters = !isPhone || unfolded || isNarrowed;
  const listed = { residents, tasks, guides: data.guides, recording };

  return (
    <div ref={holdStill} className="today">
      <div className="panel toolbar task-filters">
        {mine.length < data.residents.length && (
          <Segmented
            className="task-scope"
            aria-label="看谁"
            options={scopes}
            value={wholeTeam}
            onChange={setWholeTeam}
          />
        )}
        {isPhone && (
          <Button
            type="text"
            className="task-shift"
            aria-expanded={showsFilters}
            icon={showsFilters ? <UpOutlined aria-hidden /> : <DownOutlined aria-hidden />}
            iconPlacement="end"
            onClick={() => setUnfolded(!unfolded)}
          >
            {formatMonthDay(shift.day)} {shift.name}
          </Button>
        )}
        {showsFilters && (
          <>
            {wardPicker}
            {byFloor && floor.picker}
            <SearchBox placeholder="姓名或床位" onSearch={setKeyword} />
          </>
        )}
        <Segmented className="task-views" aria-label="看什么" options={views} value={view} onChange={setView} />
        {away.length > 0 && <span className="quiet">请假不在院：{away.join('、')}</span>}
      </div>
      {view === 'now' && (
        <NowView
          {...listed}
          residents={residents.filter(
            ({ eldersUniqueNo: no }) => !data.gone.includes(no) || tasks.some((task) => task.eldersUniqueNo === no),
          )}
          lateElsewhere={lateElsewhere}
          onShowLater={() => setView('waiting')}
          onShowTeam={() => setWholeTeam(true)}
        />
      )}
      {(view === 'waiting' || view === 'recorded') && (
        <TimeList key={view} {...listed} day={shift.day} waiting={view === 'waiting'} />
      )}
      {view === 'rooms' && (
        <RoomRound
          shift={shift}
          residents={residents.filter(({ eldersUniqueNo }) => !data.gone.includes(eldersUniqueNo))}
          checks={data.checks}
        />
      )}
      <div className="actions centred task-foot">
        {data.teamToDivide && <DivideButton type="text" teamId={data.teamToDivide} />}
        <WardPhoneButton type="text" />
      </div>
    </div>
  );
}

export default function TodayPage(): ReactNode {
  const { choice, picker } = useWard();
  const query = useCall(tasksOfShift, choice, { live: true, keepPrevious: true });
  return <Loaded query={query}>{(data) => <Shift data={data} wardPicker={picker(data.ward)} />}</Loaded>;
}
