import type { ButtonProps } from 'antd';
import type { ReactNode } from 'react';
import { ActionButton, FormDialog, useActions } from '#platform/web';
import { headline, resolveAlarm, takeAlarm } from './contract';
import type { Alarm } from './contract';

/** The one next step of an alarm. */
export function AlarmAction({
  alarm,
  ...button
}: { alarm: Alarm } & Pick<ButtonProps, 'size' | 'type' | 'danger'>): ReactNode {
  const { run } = useActions();
  const { id, status } = alarm;
  if (status === 'resolved') return null;
  return status === 'open' ? (
    <ActionButton {...button} onClick={() => run(takeAlarm, { id })}>
      我来处理
    </ActionButton>
  ) : (
    <ActionButton
      {...button}
      opens={<FormDialog call={resolveAlarm} title={headline(alarm)} okText="处理完毕" initial={{ id }} />}
    >
      填写结果
    </ActionButton>
  );
}
