import { useEffect, useState } from 'react';
import { isComposing } from './input-method';

const PAUSE_MS = 250;

/** The value once typing has paused, and not in half-typed pinyin. It is compared as JSON, so a fresh object each render is fine. */
export function useSettled<T>(value: T): T {
  const json = JSON.stringify([value ?? null]);
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setInterval(() => {
      if (isComposing()) return;
      clearInterval(timer);
      setSettled((JSON.parse(json) as [T])[0]);
    }, PAUSE_MS);
    return () => clearInterval(timer);
  }, [json]);
  return settled;
}
