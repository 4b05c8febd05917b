import { create } from 'qrcode';
import type { ReactNode } from 'react';

const QUIET_ZONE = 3;

/** Drawn as one path, so that it prints sharply at any size. */
export function QrCode({ text }: { text: string }): ReactNode {
  const { size, data } = create(text, { errorCorrectionLevel: 'Q' }).modules;
  const path = [...data]
    .map((dark, index) => (dark ? `M${index % size} ${Math.floor(index / size)}h1v1h-1z` : ''))
    .join('');
  const side = size + 2 * QUIET_ZONE;
  return (
    <svg
      className="qr-code"
      role="img"
      aria-label={text}
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
      shapeRendering="crispEdges"
    >
      <path d={path} />
    </svg>
  );
}
