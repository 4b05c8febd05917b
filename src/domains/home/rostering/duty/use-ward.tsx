import { LeftOutlined, RightOutlined } from '@ant-design/icons';
import { Button, Select } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { addMinutes, formatMonthDay, timeOf } from '#platform/shared';
import { serverNow } from '#platform/web';
import type { ShiftSpan } from '../shifts/contract';
import { isInShift } from '../shifts/spans';
import type { Ward, WardChoice } from './contract';
import './ward.css';

const EVERYONE = 'everyone';

export const shiftHours = ({ startsAt, endsAt }: ShiftSpan): string => `${timeOf(startsAt)}–${timeOf(endsAt)}`;

interface WardControl {
  choice: WardChoice;
  picker: (ward: Ward) => ReactNode;
  goTo: (at: string | null) => void;
}

/** `choice` goes to a call that takes `wardFields`; `picker` draws the `ward` that it answers. */
export function useWard(): WardControl {
  const [link] = useSearchParams();
  // With no moment the screen follows the clock, so a phone left open moves on to the next shift.
  const [choice, setChoice] = useState<WardChoice>({
    at: link.get('at'),
    teamId: null,
    everyone: link.has('everyone') ? 1 : 0,
  });
  const goTo = (at: string | null): void => setChoice({ ...choice, at });
  const show = (value: string): void =>
    setChoice({ at: choice.at, teamId: value === EVERYONE ? null : value, everyone: value === EVERYONE ? 1 : 0 });

  function picker({ shift, shown, teams }: Ward): ReactNode {
    const isCurrent = isInShift(shift, serverNow());
    return (
      <div className="ward-picker">
        <Button
          size="large"
          icon={<LeftOutlined />}
          aria-label="上一班"
          onClick={() => goTo(addMinutes(shift.startsAt, -1))}
        />
        <span>
          <strong>
            {formatMonthDay(shift.day)} {shift.name}
          </strong>
          {isCurrent || !choice.at ? (
            <small className="quiet">{shiftHours(shift)}</small>
          ) : (
            <Button type="link" size="small" onClick={() => goTo(null)}>
              回到本班
            </Button>
          )}
        </span>
        <Button size="large" icon={<RightOutlined />} aria-label="下一班" onClick={() => goTo(shift.endsAt)} />
        {teams.length > 0 && (
          <Select
            size="large"
            aria-label="班组"
            popupMatchSelectWidth={false}
            options={[...teams.map(({ value, text }) => ({ value, label: text })), { value: EVERYONE, label: '全院' }]}
            value={shown.length > 1 ? shown.map(({ text }) => text).join('、') : (shown[0]?.value ?? EVERYONE)}
            onChange={show}
          />
        )}
      </div>
    );
  }
  return { choice, picker, goTo };
}
