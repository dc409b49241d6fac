import { noop } from 'es-toolkit';
import L from 'leaflet';
import { type ReactNode, useEffect, useMemo } from 'react';
import type { StaticMap } from '#shared/features/maps/commands.ts';
import type { Frame, ScreenView } from '#shared/features/maps/fogCommands.ts';
import type { Spot } from '#shared/features/maps/model.ts';
import { Drawing } from './Drawing.tsx';
import './fog.css';
import { GridLines } from './GridLines.tsx';
import { MapMarker } from './MapMarker.tsx';
import { MapPicture } from './MapPicture.tsx';
import './maps.css';
import { Pins } from './Pins.tsx';
import { ScaleBar } from './ScaleBar.tsx';
import { MapContext, useCanvas } from './useMap.ts';

export function Pointer({ spot }: { spot: Spot }): ReactNode {
  return (
    <MapMarker spot={spot}>
      <span key={`${spot.x} ${spot.y}`} className="map-pointer" role="img" aria-label="Pointer" />
    </MapMarker>
  );
}

interface Props {
  map: StaticMap;
  view: ScreenView;
  /** What the fog leaves open, which is shown unless the view has a frame. */
  open: Frame | null;
  /** Further layers. */
  children?: ReactNode;
}

/** A map on the player screen. It has no controls, and shows the part that the game master chose. */
export function ScreenMap({ map, view: { frame, pointer }, open, children }: Props): ReactNode {
  const { name, image, grid, scale, pins } = map;
  const [element, canvas] = useCanvas(image);
  useEffect(() => {
    if (!canvas) return undefined;
    function show(): void {
      canvas?.fit();
      const shown = frame ?? open;
      if (!canvas || !shown) return;
      const part = L.latLngBounds(canvas.toLatLng(shown.from), canvas.toLatLng(shown.to));
      canvas.leaflet.fitBounds(frame ? part : part.pad(0.05), { animate: false });
    }
    show();
    canvas.leaflet.on('resize', show);
    return () => void canvas.leaflet.off('resize', show);
  }, [canvas, frame, open]);

  const shown = useMemo(() => canvas && { canvas, tool: undefined, putToolDown: noop }, [canvas]);
  return (
    <div className="screen-map" role="img" aria-label={`Map: ${name}`}>
      <div ref={element} inert />
      {shown && (
        <MapContext value={shown}>
          <MapPicture image={image} />
          <Drawing map={map} />
          {grid && <GridLines grid={grid} />}
          <Pins pins={pins.map((pin, id) => ({ ...pin, id, target: null }))} />
          {children}
          {pointer && <Pointer spot={pointer} />}
          {scale && <ScaleBar scale={scale} />}
        </MapContext>
      )}
    </div>
  );
}
