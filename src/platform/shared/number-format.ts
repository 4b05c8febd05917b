import type { Values } from './field';
import { field } from './field-kinds';

export const numberFormatFields = {
  prefix: field.text('前缀', { max: 6, rule: [/^[A-Za-z\d-]+$/, '只能用字母、数字和横线'] }).optional(),
  withStation: field.flag('带站院编号'),
  datePart: field.choice('日期', { none: '不带', yy: '两位年份', yyyy: '四位年份', yyMM: '年月', yyyyMMdd: '年月日' }),
  digits: field.integer('流水号位数', { min: 1, max: 8, hint: '不足时前面补 0。流水号一直连续，不会重新从 1 开始' }),
};

export type NumberFormat = Values<typeof numberFormatFields>;

export function formatNumber(format: NumberFormat, serial: number, stationCode: number, day: string): string {
  const date = day.replaceAll('-', '');
  const dates = { none: '', yy: date.slice(2, 4), yyyy: date.slice(0, 4), yyMM: date.slice(2, 6), yyyyMMdd: date };
  const station = format.withStation ? String(stationCode).padStart(3, '0') : '';
  return `${format.prefix ?? ''}${station}${dates[format.datePart]}${String(serial).padStart(format.digits, '0')}`;
}
