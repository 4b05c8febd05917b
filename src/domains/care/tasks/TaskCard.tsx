import { Button, Checkbox, Tag } from 'antd';
import type { ReactNode } from 'react';
import type { Resident } from '#domains/residents/shared';
import { ElderPhoto } from '#domains/residents/web';
import { timeOf } from '#platform/shared';
import { ActionButton, FormDialog } from '#platform/web';
import { OUTCOMES, recordTasks } from './contract';
import type { Task } from './contract';
import { FIRST_REASONS } from './use-recording';
import type { Recording } from './use-recording';

interface Props {
  task: Task;
  resident?: Resident;
  recording: Recording;
  /** While several are being picked: whether this one is. */
  picked?: boolean;
  onPick: () => void;
}

function Recorded({ task, recording }: Pick<Props, 'task' | 'recording'>): ReactNode {
  const { outcome, reason, recordedBy, recordedAt } = task;
  const explain = (
    <FormDialog
      call={recordTasks}
      title="补充原因"
      only={['reason']}
      initial={{ tasks: [task], outcome, reason: outcome && reason === FIRST_REASONS[outcome] ? null : reason }}
    />
  );
  return (
    <>
      <span className="task-result">
        <strong>{outcome && OUTCOMES[outcome]}</strong> {reason}
        <small className="quiet">
          {recordedBy} {timeOf(recordedAt ?? '')}
        </small>
      </span>
      {outcome !== 'done' && (
        <ActionButton size="large" opens={explain}>
          写原因
        </ActionButton>
      )}
      <Button size="large" type="text" loading={recording.isSending(task)} onClick={() => recording.undo(task)}>
        撤销
      </Button>
    </>
  );
}

function Choices({ task, recording }: Pick<Props, 'task' | 'recording'>): ReactNode {
  const sending = recording.isSending(task);
  return (
    <>
      <Button size="large" disabled={sending} onClick={() => recording.record([task], 'refused')}>
        拒绝
      </Button>
      <Button size="large" disabled={sending} onClick={() => recording.record([task], 'missed')}>
        未做
      </Button>
      <Button
        size="large"
        type="primary"
        className="task-done"
        loading={sending}
        onClick={() => recording.record([task], 'done')}
      >
        完成
      </Button>
    </>
  );
}

export function TaskCard({ task, resident, recording, picked, onPick }: Props): ReactNode {
  const name = resident?.eldersName ?? '已退住的长者';
  return (
    <article
      className={`task ${task.outcome ?? (task.overdue ? 'overdue' : '')}`}
      aria-label={`${timeOf(task.dueAt)} ${name} ${task.projectName}`}
    >
      <header>
        {resident && <ElderPhoto elder={resident} size={44} />}
        <div>
          <strong>{task.projectName}</strong>
          <span>
            {name} <span className="quiet">{resident?.bed}</span>
          </span>
        </div>
        {resident?.allergies && <Tag color="red">过敏：{resident.allergies}</Tag>}
        {resident && resident.risks.length > 0 && <Tag color="volcano">高风险：{resident.risks.join('、')}</Tag>}
      </header>
      {task.instructions && <p className="quiet">{task.instructions}</p>}
      {task.conflict && <p className="danger">请核实：{task.conflict}</p>}
      <footer>
        {task.outcome && <Recorded task={task} recording={recording} />}
        {!task.outcome && picked === undefined && <Choices task={task} recording={recording} />}
        {!task.outcome && picked !== undefined && (
          <Checkbox checked={picked} onChange={onPick}>
            选中
          </Checkbox>
        )}
      </footer>
    </article>
  );
}
