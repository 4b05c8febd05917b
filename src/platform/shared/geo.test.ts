import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  crossesItself,
  fromGcj02,
  isInside,
  metresBetween,
  metresToEdge,
  movedBy,
  squareMetresOf,
  toGcj02,
} from './geo';

const at = (east, north) => movedBy([120.15, 30.27], east, north);
const lShape = [at(0, 0), at(100, 0), at(100, 50), at(50, 50), at(50, 100), at(0, 100)];

test('the notch of an L is outside it', () => {
  expect([at(25, 75), at(75, 25), at(75, 75), at(-1, 50)].map((p) => isInside(p, lShape))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(metresToEdge(at(70, 80), lShape)).toBeCloseTo(20, 1);
  expect(squareMetresOf(lShape)).toBeCloseTo(7500, 0);
});

test('a bow tie crosses itself', () => {
  expect(crossesItself([at(0, 0), at(50, 50), at(50, 0), at(0, 50)])).toBe(true);
  expect(crossesItself(lShape)).toBe(false);
});

test('GCJ-02 shifts Beijing by the known amount, and nothing abroad', () => {
  const [lng, lat] = toGcj02([116.404, 39.915]);
  expect(lng).toBeCloseTo(116.410244, 5);
  expect(lat).toBeCloseTo(39.916404, 5);
  expect(toGcj02([2.35, 48.85])).toEqual([2.35, 48.85]);
});

test('a position comes back from GCJ-02 within a decimetre', () => {
  const inChina = fc.tuple(fc.double({ min: 75, max: 134, noNaN: true }), fc.double({ min: 18, max: 53, noNaN: true }));
  fc.assert(
    fc.property(inChina, (position) => {
      expect(metresBetween(fromGcj02(toGcj02(position)), position)).toBeLessThan(0.1);
    }),
    { seed: 7 },
  );
});
