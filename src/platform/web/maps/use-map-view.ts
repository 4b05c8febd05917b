import { useEffect, useRef, useState } from 'react';
import type { RefObject } from 'react';
import { movedBy, offsetOf } from '#platform/shared';
import type { Position } from '#platform/shared';

interface Window {
  centre: Position;
  metresPerPixel: number;
}

interface MapView extends Window {
  frame: RefObject<HTMLDivElement | null>;
  pixelOf: (position: Position) => [x: number, y: number];
  positionAt: (pointer: { clientX: number; clientY: number }) => Position;
  pan: (right: number, down: number) => void;
  zoom: (factor: number) => void;
  showAll: () => void;
}

const MARGIN = 1.25;
const SMALLEST_SPAN_METRES = 60;

function fitting(positions: readonly Position[], width: number, height: number): Window {
  const [lngs, lats] = [positions.map(([lng]) => lng), positions.map(([, lat]) => lat)];
  const low: Position = [Math.min(...lngs), Math.min(...lats)];
  const [east, north] = offsetOf([Math.max(...lngs), Math.max(...lats)], low);
  const metresPerPixel = Math.max(east / width, Math.max(north, SMALLEST_SPAN_METRES) / height) * MARGIN;
  return { centre: movedBy(low, east / 2, north / 2), metresPerPixel };
}

/** Shows all of `positions`, of which there is at least one, until the user moves the map. */
export function useMapView(positions: readonly Position[], height: number): MapView {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(600);
  const [chosen, setChosen] = useState<Window>();
  useEffect(() => {
    const sizes = new ResizeObserver(([entry]) => entry?.contentRect.width && setWidth(entry.contentRect.width));
    if (frame.current) sizes.observe(frame.current);
    return () => sizes.disconnect();
  }, []);

  const { centre, metresPerPixel } = chosen ?? fitting(positions, width, height);
  const beside = (right: number, down: number): Position =>
    movedBy(centre, right * metresPerPixel, -down * metresPerPixel);
  return {
    frame,
    centre,
    metresPerPixel,
    pixelOf(position) {
      const [east, north] = offsetOf(position, centre);
      return [width / 2 + east / metresPerPixel, height / 2 - north / metresPerPixel];
    },
    positionAt({ clientX, clientY }) {
      const { left = 0, top = 0 } = frame.current?.getBoundingClientRect() ?? {};
      return beside(clientX - left - width / 2, clientY - top - height / 2);
    },
    pan: (right, down) => setChosen({ centre: beside(-right, -down), metresPerPixel }),
    zoom: (factor) => setChosen({ centre, metresPerPixel: Math.min(500, Math.max(0.02, metresPerPixel / factor)) }),
    showAll: () => setChosen(undefined),
  };
}
