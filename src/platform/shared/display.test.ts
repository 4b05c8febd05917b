import { expect, test } from 'vitest';
import { formatBytes, greetingAt, shortened } from './display';
import { isBlank } from './parse-fields';

test('the greeting changes at 9, 11, 13 and 20', () => {
  const times = ['08:59', '09:00', '10:59', '11:00', '12:59', '13:00', '19:59', '20:00'];
  expect(times.map((time) => greetingAt(`2026-05-15 ${time}:00`).slice(0, 2)).join(' ')).toBe(
    '早上 上午 上午 中午 中午 下午 下午 晚上',
  );
});

test('text is cut after 25 characters, and sizes count in 1024s', () => {
  expect([25, 26].map((length) => shortened('𠀀'.repeat(length)))).toEqual(['𠀀'.repeat(25), `${'𠀀'.repeat(25)}…`]);
  expect([0, 1023, 1536, 2 ** 20, 2 ** 30, 2 ** 50].map(formatBytes)).toEqual([
    '0 B',
    '1023 B',
    '1.5 K',
    '1 M',
    '1 G',
    '1024 T',
  ]);
});

test('only nothing and white space are blank', () => {
  expect([null, undefined, '', ' \u3000\n', 0, false, 'a'].map(isBlank)).toEqual([
    true,
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
});
