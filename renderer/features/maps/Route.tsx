import type { ReactNode } from 'react';
import { toPoint } from '#shared/features/maps/geometry.ts';
import type { Spot } from '#shared/features/maps/model.ts';
import { MapOverlay } from './MapOverlay.tsx';
import { useMap } from './useMap.ts';

/** The points that a tool has been given so far, joined by a dashed line. */
export function Route({ spots }: { spots: Spot[] }): ReactNode {
  const { size } = useMap().canvas;
  const points = spots.map((spot) => toPoint(spot, size));
  const dots = points.map((point) => `M${point.join()}h0`).join('');
  return (
    <MapOverlay>
      <g className="map-lines">
        <polyline points={points.join(' ')} stroke="#fff" strokeWidth={5} />
        <polyline points={points.join(' ')} stroke="#b3261e" strokeWidth={3} strokeDasharray="6" />
        <path d={dots} stroke="#b3261e" strokeWidth={11} />
        <path d={dots} stroke="#fff" strokeWidth={6} />
      </g>
    </MapOverlay>
  );
}
