import L from 'leaflet';
import { type ReactNode, useEffect, useState } from 'react';
import type { FogMark } from '#shared/features/maps/fog.ts';
import { toPoint } from '#shared/features/maps/geometry.ts';
import { useRead } from '#renderer/core/reads.ts';
import './fog.css';
import { useMap } from './useMap.ts';

/** In pixels, whatever the picture's size. The sheet is stretched over the map. */
const SHEET = { width: 2048, height: 2048 };

function Sheet({ fog }: { fog: FogMark[] }): ReactNode {
  const { canvas } = useMap();
  const [sheet] = useState(() => Object.assign(document.createElement('canvas'), SHEET));
  useEffect(() => {
    // Leaflet's overlay for SVG takes any element.
    const overlay = L.svgOverlay(sheet as unknown as SVGElement, canvas.bounds, {
      className: 'map-fog',
      zIndex: 15,
    }).addTo(canvas.leaflet);
    return () => void overlay.remove();
  }, [canvas, sheet]);
  useEffect(() => {
    const pen = sheet.getContext('2d');
    if (!pen) return;
    pen.reset();
    pen.fillStyle = '#14121f';
    for (const { covers, area } of fog) {
      pen.globalCompositeOperation = covers ? 'source-over' : 'destination-out';
      for (const polygon of area) {
        pen.beginPath();
        for (const corner of polygon) pen.lineTo(...toPoint(corner, SHEET));
        pen.fill('evenodd');
      }
    }
  }, [sheet, fog]);
  return null;
}

/** The game master's view of the fog, which dims the picture where players get none. */
export function FogLayer({ mapId }: { mapId: number }): ReactNode {
  const fog = useRead('fog.get', { id: mapId }).data ?? [];
  return fog.length > 0 && <Sheet fog={fog} />;
}
