import { Spin } from 'antd';
import { useSyncExternalStore } from 'react';
import type { ReactNode } from 'react';
import { signal } from '../offline/signal';

const changes = signal();
let shown: { text: string; onMask?: () => void } | undefined;

/** Covers the page until the returned function is called or `duration` has passed. 0 never hides by itself. */
export function showLoading(text: string, { duration = 3000, maskClosable = false } = {}): () => void {
  const own = { text, onMask: maskClosable ? hide : undefined };
  function hide(): void {
    if (shown === own) shown = undefined;
    changes.emit();
  }
  shown = own;
  changes.emit();
  if (duration > 0) setTimeout(hide, duration);
  return hide;
}

export function LoadingOverlay(): ReactNode {
  const state = useSyncExternalStore(changes.subscribe, () => shown);
  return (
    state && (
      <div className="loading-overlay" role="status" onClick={state.onMask}>
        <Spin size="large" />
        {state.text}
      </div>
    )
  );
}
