import { expect, test } from 'vitest';
import { field } from '#platform/shared';
import { readCell } from './read-cell';

const { spec } = field.moment('时间');

test.each([
  ['2026/5/6 8:30', '2026-05-06 08:30:00'],
  ['2026年5月6日下午3:05', '2026-05-06 15:05:00'],
  ['2026-05-06 12:10:09 AM', '2026-05-06 00:10:09'],
  ['2026-05-06T08:30:00+08:00', '2026-05-06 08:30:00'],
  [46148.354166667, '2026-05-06 08:30:00'],
  ['20260506', '2026-05-06 00:00:00'],
])('the moment %s is %s', (cell, moment) => expect(readCell(spec, cell, '')).toBe(moment));

test('a time in another zone is refused, not misread', () => {
  expect(() => readCell(spec, '2026-05-06T08:30:00Z', '')).toThrow('北京时间');
});
