/** Longitude and latitude in WGS-84 degrees, as satellite receivers give them. */
export type Position = [lng: number, lat: number];

const RADIANS = Math.PI / 180;
const METRES_PER_DEGREE = 111_320;

/** Metres east and north of `origin`. Flat, so for distances within a city. */
export function offsetOf([lng, lat]: Position, origin: Position): [east: number, north: number] {
  return [(lng - origin[0]) * METRES_PER_DEGREE * Math.cos(origin[1] * RADIANS), (lat - origin[1]) * METRES_PER_DEGREE];
}

export function movedBy([lng, lat]: Position, east: number, north: number): Position {
  return [lng + east / (METRES_PER_DEGREE * Math.cos(lat * RADIANS)), lat + north / METRES_PER_DEGREE];
}

export const metresBetween = (a: Position, b: Position): number => Math.hypot(...offsetOf(a, b));

const edgesOf = (corners: readonly Position[]): [Position, Position][] =>
  corners.map((corner, index) => [corner, corners[(index + 1) % corners.length] ?? corner]);

export function isInside([x, y]: Position, corners: readonly Position[]): boolean {
  const crossed = edgesOf(corners).filter(
    ([[x1, y1], [x2, y2]]) => y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1),
  );
  return crossed.length % 2 === 1;
}

export function metresToEdge(position: Position, corners: readonly Position[]): number {
  const distances = edgesOf(corners).map(([from, to]) => {
    const [[x1, y1], [x2, y2]] = [offsetOf(from, position), offsetOf(to, position)];
    const [dx, dy] = [x2 - x1, y2 - y1];
    const along = Math.min(1, Math.max(0, -(x1 * dx + y1 * dy) / (dx * dx + dy * dy || 1)));
    return Math.hypot(x1 + along * dx, y1 + along * dy);
  });
  return Math.min(...distances);
}

export function squareMetresOf(corners: readonly Position[]): number {
  const origin = corners[0] ?? [0, 0];
  const flat = edgesOf(corners.map((corner) => offsetOf(corner, origin)));
  return Math.abs(flat.reduce((sum, [[x1, y1], [x2, y2]]) => sum + x1 * y2 - x2 * y1, 0)) / 2;
}

const turn = (a: Position, b: Position, c: Position): number =>
  Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));

export function crossesItself(corners: readonly Position[]): boolean {
  const edges = edgesOf(corners);
  return edges.some(([a, b]) =>
    edges.some(([c, d]) => turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0),
  );
}

/** The Krasovsky ellipsoid, on which GCJ-02 is defined. */
const AXIS = 6_378_245;
const ECCENTRICITY_SQUARED = 0.006_693_421_622_965_943;

const waves = (value: number, ...terms: [size: number, period: number][]): number =>
  (terms.reduce((sum, [size, period]) => sum + size * Math.sin((value * Math.PI) / period), 0) * 2) / 3;

/** Where a position lies on a Chinese map. Outside China the two agree. */
export function toGcj02([lng, lat]: Position): Position {
  if (lng < 72.004 || lng > 137.8347 || lat < 0.8293 || lat > 55.8271) return [lng, lat];
  const [x, y] = [lng - 105, lat - 35];
  const [ripple, root] = [waves(x, [20, 1 / 6], [20, 1 / 2]), Math.sqrt(Math.abs(x))];
  const north = -100 + 2 * x + 3 * y + 0.2 * y * y + 0.1 * x * y + 0.2 * root + ripple;
  const east = 300 + x + 2 * y + 0.1 * x * x + 0.1 * x * y + 0.1 * root + ripple;
  const flattening = 1 - ECCENTRICITY_SQUARED * Math.sin(lat * RADIANS) ** 2;
  const parallelRadius = (AXIS / Math.sqrt(flattening)) * Math.cos(lat * RADIANS);
  const meridianRadius = (AXIS * (1 - ECCENTRICITY_SQUARED)) / flattening ** 1.5;
  return [
    lng + (east + waves(x, [20, 1], [40, 3], [150, 12], [300, 30])) / parallelRadius / RADIANS,
    lat + (north + waves(y, [20, 1], [40, 3], [160, 12], [320, 30])) / meridianRadius / RADIANS,
  ];
}

export function fromGcj02(shown: Position): Position {
  let guess = shown;
  for (let round = 0; round < 3; round++) {
    const [lng, lat] = toGcj02(guess);
    guess = [guess[0] + shown[0] - lng, guess[1] + shown[1] - lat];
  }
  return guess;
}

/** `120.1551,30.2741`, as a map's coordinate picker gives it. */
export function parsePosition(text: string): Position | undefined {
  const parts = /^(-?\d+(?:\.\d+)?)[\s,]+(-?\d+(?:\.\d+)?)$/.exec(text.normalize('NFKC').trim());
  const [lng, lat] = [Number(parts?.[1]), Number(parts?.[2])];
  return Math.abs(lng) <= 180 && Math.abs(lat) <= 85 ? [lng, lat] : undefined;
}
