import { DatePicker } from 'antd';
import dayjs from 'dayjs';
import type { ReactNode } from 'react';
import { usePhone } from '../page/use-narrow';
import type { InputProps } from './input-props';

const FORMATS = {
  day: { sent: 'YYYY-MM-DD', typed: ['YYYY-MM-DD', 'YYYY-M-D', 'YYYY/M/D', 'YYYY.M.D', 'YYYYMMDD'] },
  moment: { sent: 'YYYY-MM-DD HH:mm:00', typed: ['YYYY-MM-DD HH:mm', 'YYYY-M-D H:mm', 'YYYY/M/D H:mm'] },
  month: { sent: 'YYYY-MM', typed: ['YYYY-MM', 'YYYY-M', 'YYYYMM'] },
};

/** Holds text, so the browser's own time zone never shifts a day. */
export function DateInput({
  kind,
  value,
  onChange,
  ...props
}: InputProps<string> & { kind: keyof typeof FORMATS; allowClear?: boolean }): ReactNode {
  const { sent, typed } = FORMATS[kind];
  return (
    <DatePicker
      {...props}
      picker={kind === 'month' ? 'month' : 'date'}
      showTime={kind === 'moment' && { format: 'HH:mm' }}
      showNow={false}
      needConfirm={false}
      inputReadOnly={usePhone()}
      format={typed}
      value={value ? dayjs(value) : null}
      onChange={(picked) => onChange?.(picked ? picked.format(sent) : null)}
    />
  );
}
