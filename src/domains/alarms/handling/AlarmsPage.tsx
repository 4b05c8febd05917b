import type { ReactNode } from 'react';
import { nameCell } from '#domains/residents/web';
import { formatMoment } from '#platform/shared';
import { ActionButton, FormDialog, ListPage, Loaded, RowAction, useCall } from '#platform/web';
import { AlarmAction, headline } from './AlarmAction';
import { AlarmDialog } from './AlarmDialog';
import { alarmList, reportIncident, unresolvedAlarms } from './contract';
import type { Alarm } from './contract';
import './alarms.css';

function AlarmCard({ alarm }: { alarm: Alarm }): ReactNode {
  const { level, detail, createTime, repeatCount, takenByName } = alarm;
  return (
    <article className={`alarm-card ${level}`}>
      <div>
        <strong>{headline(alarm)}</strong>
        {detail}
        <span className="quiet">
          {formatMoment(createTime)}
          {repeatCount > 0 && `，又报了 ${repeatCount} 次`}，{takenByName ? `${takenByName}处理中` : '还没人接手'}
        </span>
      </div>
      <AlarmAction alarm={alarm} size="large" type="primary" danger={!takenByName} />
    </article>
  );
}

export default function AlarmsPage(): ReactNode {
  return (
    <>
      <section className="panel">
        <div className="toolbar">
          <strong>未处理完</strong>
          <ActionButton className="push-right" opens={<FormDialog call={reportIncident} okText="上报" />}>
            上报事件
          </ActionButton>
        </div>
        <Loaded query={useCall(unresolvedAlarms)}>
          {(alarms) => (
            <div className="alarm-cards">
              {alarms.map((alarm) => (
                <AlarmCard key={alarm.id} alarm={alarm} />
              ))}
              {alarms.length === 0 && <span className="quiet">现在没有未处理完的异常事件。</span>}
            </div>
          )}
        </Loaded>
      </section>
      <ListPage
        list={alarmList}
        cells={nameCell()}
        rowActions={({ id }) => <RowAction opens={<AlarmDialog id={id} />}>详情</RowAction>}
      />
    </>
  );
}
