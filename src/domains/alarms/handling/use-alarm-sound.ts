import { useEffect } from 'react';
import { chime, useSoundBlocked } from '#platform/web';

const TONES = { urgent: { hertz: [988, 740, 988, 740], everyMs: 3000 }, warn: { hertz: [660, 880], everyMs: 20_000 } };

/** Rings again and again while `level` is set, and at once for each new `occasion`. Says whether sound is blocked. */
export function useAlarmSound(level: keyof typeof TONES | undefined, occasion: string): boolean {
  const blocked = useSoundBlocked();
  useEffect(() => {
    if (!level || blocked) return undefined;
    const { hertz, everyMs } = TONES[level];
    chime(hertz);
    const timer = setInterval(() => chime(hertz), everyMs);
    return () => clearInterval(timer);
  }, [level, occasion, blocked]);
  return blocked;
}
