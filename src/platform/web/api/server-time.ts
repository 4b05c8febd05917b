import { dayOf, momentAt } from '#platform/shared';

let aheadMs = 0;

export function noteServerTime(timestamp: number): void {
  aheadMs = timestamp - Date.now();
}

/** By the server's clock and in Shanghai time, however this device is set. */
export const serverNow = (): string => momentAt(Date.now() + aheadMs);
export const serverToday = (): string => dayOf(serverNow());
export const thisMinute = (): string => `${serverNow().slice(0, 16)}:00`;
