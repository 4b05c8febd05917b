import { Timeline } from 'antd';
import type { ReactNode } from 'react';
import type { ResultOf } from '#platform/shared';
import { ActionButton, Dialog, FormDialog, Loaded, useCall } from '#platform/web';
import { saveReport } from '../incidents/contract';
import { AlarmAction } from './AlarmAction';
import { addAlarmNote, alarmById, headline, NOTE_KINDS } from './contract';

function stepsOf(alarm: ResultOf<typeof alarmById>): { at: string; text: string }[] {
  const steps = [
    { at: alarm.createTime, text: `报警：${alarm.detail}` },
    ...alarm.notes.map((note) => ({
      at: note.createTime,
      text:
        note.kind === 'routing' ? note.content : `${NOTE_KINDS[note.kind]}（${note.createByName}）：${note.content}`,
    })),
    { at: alarm.takenAt, text: `${alarm.takenByName}接手` },
    {
      at: alarm.resolvedAt,
      text: `${alarm.resolvedByName}${alarm.falseAlarm ? '确认是误报' : '处理完毕'}：${alarm.resolution}`,
    },
  ];
  return steps.flatMap(({ at, text }) => (at ? { at, text } : [])).sort((a, b) => a.at.localeCompare(b.at));
}

export function AlarmDialog({ id }: { id: string }): ReactNode {
  const query = useCall(alarmById, { id });
  const alarm = query.data;
  const kind = alarm?.notes.some((note) => note.kind === 'report') ? 'followUp' : 'report';
  const footer = (
    <div className="actions end">
      {alarm && !alarm.hasReport && (
        <ActionButton
          needs={saveReport}
          opens={
            <FormDialog
              call={saveReport}
              title={`事故报告：${headline(alarm)}`}
              initial={{ id, measures: alarm.resolution ?? undefined }}
            />
          }
        >
          写事故报告
        </ActionButton>
      )}
      <ActionButton opens={<FormDialog call={addAlarmNote} initial={{ id, kind }} />}>写经过或跟进</ActionButton>
      {alarm && <AlarmAction alarm={alarm} type="primary" />}
    </div>
  );
  return (
    <Dialog title={alarm ? headline(alarm) : '异常事件'} footer={footer}>
      <Loaded query={query}>
        {(loaded) => (
          <Timeline
            items={stepsOf(loaded).map(({ at, text }) => ({
              content: (
                <>
                  <div className="quiet">{at}</div>
                  {text}
                </>
              ),
            }))}
          />
        )}
      </Loaded>
    </Dialog>
  );
}
