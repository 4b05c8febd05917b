import workerUrl from './service-worker.js?url&no-inline';

/** Browsers offer service workers only on HTTPS. Elsewhere a reload needs the network, and the queue waits. */
export async function keepPagesOffline(): Promise<void> {
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  try {
    await navigator.serviceWorker.register(workerUrl, { scope: '/' });
  } catch {
    // Offline already, or the browser does not trust the certificate.
    return;
  }
  const { active } = await navigator.serviceWorker.ready;
  new PerformanceObserver((loaded) => {
    const early = loaded.getEntries().filter((entry) => !(entry as PerformanceResourceTiming).workerStart);
    const files = early.map(({ name }) => name).filter((url) => url.startsWith(`${location.origin}/assets/`));
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker's takes no origin
    if (files.length > 0) active?.postMessage(files);
  }).observe({ type: 'resource', buffered: true });
}
