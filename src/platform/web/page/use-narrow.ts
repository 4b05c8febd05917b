import { useSyncExternalStore } from 'react';

function widthHook(maxWidth: number): () => boolean {
  const query = matchMedia(`(max-width: ${maxWidth}px)`);
  const subscribe = (listener: () => void): (() => void) => {
    query.addEventListener('change', listener);
    return () => query.removeEventListener('change', listener);
  };
  return function useNarrow() {
    return useSyncExternalStore(subscribe, () => query.matches);
  };
}

// Chromium rounds 1087.99 up to 1088, so the limits have one decimal.
/** Tablets and phones: the menu is a drawer and there are no tabs. */
export const useMobile = widthHook(1087.9);
export const usePhone = widthHook(767.9);
