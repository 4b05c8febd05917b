import type { Position } from '#platform/shared';

/** Where this device is, or null when it cannot or may not say. */
export const locate = (): Promise<Position | null> =>
  new Promise((resolve) =>
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => resolve([coords.longitude, coords.latitude]),
      () => resolve(null),
      { enableHighAccuracy: true, timeout: 15_000 },
    ),
  );
