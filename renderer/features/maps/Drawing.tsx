import { type ReactNode, useMemo } from 'react';
import { type Drawing as Drawn, drawingSvg } from '#shared/features/maps/drawing.ts';
import { MapOverlay } from './MapOverlay.tsx';
import { useMap } from './useMap.ts';

/** The layer of sketched lines and of the outlines of regions. */
export function Drawing({ map: { sketches, pins } }: { map: Drawn }): ReactNode {
  const { size } = useMap().canvas;
  const html = useMemo(
    () => ({ __html: drawingSvg({ sketches, pins }, size) }),
    [sketches, pins, size],
  );
  return (
    <MapOverlay level={5}>
      <g className="map-drawing" dangerouslySetInnerHTML={html} />
    </MapOverlay>
  );
}
