import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { shiftHours, useWard } from '#domains/home/rostering/web';
import { addMinutes, formatDay, formatMoment } from '#platform/shared';
import {
  ActionButton,
  Figures,
  FormDialog,
  Loaded,
  Paper,
  PrintDialog,
  serverNow,
  useActions,
  useCall,
  useUnsentCount,
} from '#platform/web';
import { addHandoverNote, giveHandover, handoverOfShift, takeHandover } from './contract';
import type { Handover } from './contract';
import { Sections } from './HandoverText';

const signed = (signature: Handover['given']): string =>
  signature ? `${signature.name} ${formatMoment(signature.at)}` : '未签';

function Since({ handover: { since, ward } }: { handover: Handover }): ReactNode {
  if (since.length === 0) return null;
  return (
    <section className="panel" aria-label="签字之后">
      <Alert className="spaced" type="warning" title="以下是签字之后才发生、才传到或有了变化的" />
      <Sections sections={since} shift={ward.shift} />
    </section>
  );
}

function HandoverPrint({ handover }: { handover: Handover }): ReactNode {
  const { ward, content, given, taken } = handover;
  const facts = {
    班组: ward.shown[0]?.text ?? '全院',
    班次: `${formatDay(ward.shift.day)} ${ward.shift.name} ${shiftHours(ward.shift)}`,
    在院: `${content.present} 人`,
    请假: `${content.away} 人`,
  };
  return (
    <PrintDialog title="打印交接班记录">
      <Paper title="交接班记录" facts={facts} signatures={{ 交班: signed(given), 接班: signed(taken) }}>
        <Sections sections={content.sections} shift={ward.shift} />
        <Since handover={handover} />
      </Paper>
    </PrintDialog>
  );
}

function Signing({ handover }: { handover: Handover }): ReactNode {
  const { confirm } = useActions();
  const unsent = useUnsentCount();
  const { ward, given, taken, canSignYet } = handover;
  const which = { at: ward.shift.startsAt, teamId: ward.shown[0]?.value };
  const frozen = Boolean(given ?? taken);
  const ended = serverNow() >= ward.shift.endsAt;
  const waiting = unsent > 0 ? `这台设备上还有 ${unsent} 条记录未发送，不会写进去。` : '';
  return (
    <div className="panel toolbar handover-signing">
      <span>交班：{signed(given)}</span>
      <span>接班：{signed(taken)}</span>
      {!canSignYet && <span className="quiet">下班前两小时起可以签字</span>}
      <div className="actions">
        <ActionButton size="large" opens={<HandoverPrint handover={handover} />}>
          打印
        </ActionButton>
        {!frozen && (
          <ActionButton
            size="large"
            needs={addHandoverNote}
            opens={<FormDialog call={addHandoverNote} initial={which} />}
          >
            写备注
          </ActionButton>
        )}
        {!frozen && canSignYet && (
          <ActionButton
            size="large"
            type={ended ? 'default' : 'primary'}
            needs={giveHandover}
            onClick={() => confirm('签字交班？', giveHandover, which, `${waiting}签字后内容不再改变。`)}
          >
            交班
          </ActionButton>
        )}
        {!taken && (given ?? ended) && (
          <ActionButton
            size="large"
            type="primary"
            needs={takeHandover}
            onClick={() => confirm('签字接班？', takeHandover, which, '表示您已看过这些内容。')}
          >
            接班
          </ActionButton>
        )}
      </div>
    </div>
  );
}

export default function HandoverPage(): ReactNode {
  const { choice, picker, goTo } = useWard();
  const query = useCall(handoverOfShift, choice, { live: true, keepPrevious: true });

  function page(handover: Handover): ReactNode {
    const { ward, content, previousWaits } = handover;
    const readPrevious = <Button onClick={() => goTo(addMinutes(ward.shift.startsAt, -1))}>去接班</Button>;
    return (
      <>
        {previousWaits && (
          <Alert className="spaced" type="warning" title="上一班还没有人签字接班" action={readPrevious} />
        )}
        <section className="panel">
          <div className="toolbar">{picker(ward)}</div>
          <Figures
            items={{
              在院: `${content.present} 人`,
              请假: `${content.away} 人`,
              当班: <span className="names">{content.staff.join('、') || '没有排班'}</span>,
            }}
          />
          <Sections sections={content.sections} shift={ward.shift} />
        </section>
        <Since handover={handover} />
        <Signing handover={handover} />
      </>
    );
  }
  return <Loaded query={query}>{page}</Loaded>;
}
