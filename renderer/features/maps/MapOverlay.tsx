import L from 'leaflet';
import { type ReactNode, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { useMap } from './useMap.ts';

interface Props {
  /** Higher is drawn over lower. The picture is 1, the grid 10 and the walls 30; markers are above all. */
  level?: number;
  children: ReactNode;
}

/** Draws SVG over the map, in pixels of the picture. It lets clicks through. */
export function MapOverlay({ level = 40, children }: Props): ReactNode {
  const { canvas } = useMap();
  const [svg] = useState(() => L.SVG.create('svg'));
  useEffect(() => {
    svg.setAttribute('viewBox', `0 0 ${canvas.size.width} ${canvas.size.height}`);
    svg.setAttribute('preserveAspectRatio', 'none');
    const overlay = L.svgOverlay(svg, canvas.bounds, { zIndex: level }).addTo(canvas.leaflet);
    return () => void overlay.remove();
  }, [canvas, svg, level]);
  return createPortal(children, svg);
}
