import { useEffect, useState } from 'react';

const PAUSE_MS = 250;

/** The value once typing has paused. It is compared as JSON, so a fresh object each render is fine. */
export function useSettled<T>(value: T): T {
  const json = JSON.stringify([value ?? null]);
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled((JSON.parse(json) as [T])[0]), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [json]);
  return settled;
}
