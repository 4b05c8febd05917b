import { useState } from 'react';

function recall<T>(key: string, fallback: T): T {
  try {
    return (JSON.parse(localStorage.getItem(key) ?? 'null') as T | null) ?? fallback;
  } catch {
    return fallback;
  }
}

/** A preference of this device, such as a floor or a choice of columns. */
export function useRemembered<T>(name: string, fallback: T): [T, (value: T) => void] {
  const key = `yiyang.${name}`;
  const [value, setValue] = useState(() => recall(key, fallback));
  const remember = (next: T): void => {
    localStorage.setItem(key, JSON.stringify(next));
    setValue(next);
  };
  return [value, remember];
}
