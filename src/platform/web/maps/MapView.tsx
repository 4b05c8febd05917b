import { lazy, Suspense } from 'react';
import type { ReactNode } from 'react';
import type { MapProps } from './MapCanvas';

const Canvas = lazy(async () => ({ default: (await import('./MapCanvas')).MapCanvas }));

/** The map's code loads only when one is first shown. */
export function MapView(props: MapProps): ReactNode {
  return (
    <Suspense>
      <Canvas {...props} />
    </Suspense>
  );
}
