import { ScanOutlined } from '@ant-design/icons';
import { App, Empty, Segmented, Tag } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { ElderPhoto, isCalled } from '#domains/home/residents/web';
import { useWard } from '#domains/home/rostering/web';
import { timeOf } from '#platform/shared';
import { ActionButton, Loaded, SearchBox, serverToday, useCall } from '#platform/web';
import { DOSE_OUTCOMES, doseRound, OUTCOME_TONES } from '../doses/contract';
import { ConflictBanner } from '../doses/ConflictList';
import { WristbandDialog } from '../labels/WristbandDialog';
import { isWaiting, ORDER_STATES } from '../orders/contract';
import { CameraDialog } from './CameraDialog';
import { DueChecks } from './DueChecks';
import { readScan } from './read-scan';
import type { Scan } from './read-scan';
import { useKeyboardScanner } from './use-keyboard-scanner';
import { useVisits } from './use-round';
import type { Round, Visit } from './use-round';
import { VisitDialog } from './VisitDialog';
import './round.css';

const blockedState = ({ orders }: Visit): string | undefined =>
  orders.filter(isWaiting).map(({ state }) => ORDER_STATES[state])[0];
const hasUnsent = ({ doses }: Visit): boolean => doses.some((dose) => dose.isUnsent);

/** The home page's 现在待给药 counts the first of these. */
const VIEWS = {
  due: { label: '待给', has: (visit: Visit): boolean => visit.due.length > 0 },
  unknown: { label: '不明', has: (visit: Visit): boolean => visit.unknown.length > 0 },
  waiting: { label: '待核对', has: (visit: Visit): boolean => Boolean(blockedState(visit)) },
  all: { label: '全部', has: (): boolean => true },
};
type View = keyof typeof VIEWS;
const VIEW_NAMES = Object.keys(VIEWS) as View[];

function VisitCard({ visit, onOpen }: { visit: Visit; onOpen: () => void }): ReactNode {
  const { resident, due, coming, doses } = visit;
  const notGiven = new Set(doses.flatMap(({ outcome }) => (outcome && outcome !== 'done' ? outcome : [])));
  const times = [...new Set(due.map((dose) => timeOf(dose.dueAt)))].join('、');
  const idle = coming[0] ? `下一次 ${timeOf(coming[0].dueAt)}` : '本班没有待给的药';
  return (
    <button type="button" className="visit-card" onClick={onOpen}>
      <ElderPhoto elder={resident} size={60} />
      <span>
        <span>
          <strong>{resident.eldersName}</strong> {resident.bed}
        </span>
        {due.length > 0 ? (
          <span>
            {times}，{due.length} 种药
          </span>
        ) : (
          <span className="quiet">{resident.awayTo ? '请假不在院' : idle}</span>
        )}
        <span className="visit-tags">
          {due.some((dose) => dose.overdue) && <Tag color="red">超时</Tag>}
          {visit.unknown.length > 0 && <Tag color="red">情况不明</Tag>}
          {resident.allergies && <Tag color="red">过敏</Tag>}
          {due.some((dose) => dose.order.needsWitness) && <Tag color="red">高警示</Tag>}
          {due.some((dose) => dose.order.warnings.length > 0) && <Tag color="red">有警示</Tag>}
          {doses.some((dose) => dose.conflict) && <Tag color="red">有冲突</Tag>}
          {blockedState(visit) && <Tag color="orange">医嘱{blockedState(visit)}</Tag>}
          {[...notGiven].map((outcome) => (
            <Tag key={outcome} color={OUTCOME_TONES[outcome]}>
              {DOSE_OUTCOMES[outcome]}
            </Tag>
          ))}
          {hasUnsent(visit) && <Tag color="orange">未发送</Tag>}
        </span>
      </span>
    </button>
  );
}

function RoundList({ round, picker }: { round: Round; picker: ReactNode }): ReactNode {
  const { message } = App.useApp();
  const visits = useVisits(round);
  const [view, setView] = useState<View>(() => (visits.some(VIEWS.due.has) ? 'due' : 'all'));
  const [keyword, setKeyword] = useState('');
  const [opened, setOpened] = useState<{ eldersUniqueNo: string; scan?: Scan }>();
  const visitOf = (eldersUniqueNo?: string): Visit | undefined =>
    visits.find(({ resident }) => resident.eldersUniqueNo === eldersUniqueNo);
  const current = visitOf(opened?.eldersUniqueNo);

  function takeScan(code: string): void {
    const scan = readScan(round, code, serverToday(), current?.resident.eldersUniqueNo);
    const visit = current ?? visitOf(scan.eldersUniqueNo);
    if (visit) setOpened({ eldersUniqueNo: visit.resident.eldersUniqueNo, scan });
    else void message.error(scan.problem ?? '这位长者没有医嘱', 6);
  }
  useKeyboardScanner(takeScan);

  const listed = visits.filter((visit) =>
    keyword ? isCalled(visit.resident, keyword) : VIEWS[view].has(visit) || (view === 'due' && hasUnsent(visit)),
  );
  const views = VIEW_NAMES.flatMap((value) => {
    const { length } = visits.filter(VIEWS[value].has);
    return length > 0 || value === 'due' || value === 'all' || value === view
      ? { value, label: `${VIEWS[value].label} ${length}` }
      : [];
  });
  return (
    <>
      <ConflictBanner />
      <div className="panel toolbar round-filters">
        {picker}
        <Segmented size="large" options={views} value={view} onChange={setView} />
        <ActionButton size="large" icon={<ScanOutlined aria-hidden />} opens={<CameraDialog onScan={takeScan} />}>
          扫码
        </ActionButton>
        <SearchBox placeholder="姓名、首字母或床位" onSearch={setKeyword} />
        <ActionButton opens={<WristbandDialog residents={round.residents.filter((one) => isCalled(one, keyword))} />}>
          打印腕带
        </ActionButton>
      </div>
      <DueChecks round={round} />
      <div className="visit-cards">
        {listed.map((visit) => (
          <VisitCard
            key={visit.resident.eldersUniqueNo}
            visit={visit}
            onOpen={() => setOpened({ eldersUniqueNo: visit.resident.eldersUniqueNo })}
          />
        ))}
      </div>
      {listed.length === 0 && (
        <Empty
          description={
            visits.length === 0
              ? '没有在用药的长者。给药来自医生开的医嘱'
              : keyword
                ? '没有找到这位长者的医嘱'
                : `现在没有${view === 'waiting' ? '待核对的医嘱' : '待给的药'}`
          }
        />
      )}
      {current && (
        <VisitDialog visit={current} scan={opened?.scan} onScan={takeScan} onClose={() => setOpened(undefined)} />
      )}
    </>
  );
}

export default function RoundPage(): ReactNode {
  const { choice, picker } = useWard();
  const query = useCall(doseRound, choice, { live: true, keepPrevious: true });
  return <Loaded query={query}>{(round) => <RoundList round={round} picker={picker(round.ward)} />}</Loaded>;
}
