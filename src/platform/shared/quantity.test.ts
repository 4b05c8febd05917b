import { expect, test } from 'vitest';
import { formatQuantity, parseQuantity } from './quantity';

test.each([
  ['2', 2000],
  ['0.25', 250],
  ['１．５', 1500],
  ['1/2', 500],
  ['半', 500],
  ['1/3', 333],
  ['1½', null],
  ['0.0005', null],
  ['两', null],
])('%s is read as %s thousandths', (text, milli) => expect(parseQuantity(text)).toBe(milli));

test('a quantity shows no needless zeros', () =>
  expect([1500, 2000, 1].map(formatQuantity)).toEqual(['1.5', '2', '0.001']));
