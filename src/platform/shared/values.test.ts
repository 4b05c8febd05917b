import { afterEach, expect, test, vi } from 'vitest';
import { addDays, addMinutes, addMonths, ageOn, daysBetween, daysInMonth, isDay, momentAt, weekdayOf } from './dates';
import { parseIdCard } from './id-card';
import { formatYuan, parseYuan, shareOf } from './money';

afterEach(() => vi.unstubAllEnvs());

test.each(['Asia/Shanghai', 'America/New_York', 'Pacific/Kiritimati'])('days are Shanghai days in %s', (zone) => {
  vi.stubEnv('TZ', zone);
  expect(momentAt(Date.UTC(2026, 2, 7, 16))).toBe('2026-03-08 00:00:00');
  expect(addMinutes('2026-03-08 01:30:00', 60)).toBe('2026-03-08 02:30:00');
  expect([addDays('2026-03-08', 1), addMonths('2026-01', -1)]).toEqual(['2026-03-09', '2025-12']);
  expect([daysBetween('2026-03-01', '2026-04-01'), daysInMonth('2024-02'), weekdayOf('2026-03-08')]).toEqual([
    31, 29, 7,
  ]);
  expect(['2024-02-29', '2026-02-29', '2026-2-1'].map(isDay)).toEqual([true, false, false]);
  expect(['2025-12-30', '2025-12-31'].map((day) => ageOn('1949-12-31', day))).toEqual([75, 76]);
});

test('money is exact to the fen, and rounds half up', () => {
  expect([173_572, -5, 100_000_000].map(formatYuan)).toEqual(['1,735.72', '-0.05', '1,000,000.00']);
  expect(['19.99', '0.1', '-3', '1.005', ''].map(parseYuan)).toEqual([1999, 10, -300, null, null]);
  expect([shareOf(300_000, 9, 28), shareOf(1, 1, 2), shareOf(1, 1, 3)]).toEqual([96_429, 1, 0]);
});

test.each(['11010519491231002X', '110105 19491231 002x', '110105491231002'])('%s is the same woman', (text) => {
  expect(parseIdCard(text)).toEqual({ number: '11010519491231002X', birthday: '1949-12-31', sex: '2' });
});

test.each([
  ['110105194912310021', '校验位'],
  ['110105194902300020', '不存在'],
  ['1101051949', '现在是 10 位'],
])('%s is no ID number: %s', (text, cause) => {
  expect(parseIdCard(text).problem).toContain(cause);
});
