import L from 'leaflet';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { createPortal } from 'react-dom';
import type { Spot } from '#shared/features/maps/model.ts';
import { useMap } from './useMap.ts';

interface Props {
  spot: Spot;
  /** While a tool is in hand, a marker stays put and its clicks go to the tool. */
  onClick?(): void;
  onDrag?(spot: Spot): void;
  /** With it, the marker can be dragged. It then stands at `spot` again, once any promise has settled. */
  onDrop?(spot: Spot): unknown;
  children: ReactNode;
}

/** Leaflet places a marker with `translate3d`, for which the browser makes a layer of each. Hundreds are slow. */
class FlatMarker extends L.Marker {
  update(): this {
    (L.Marker.prototype as FlatMarker).update.call(this);
    const element = this.getElement();
    if (!element) return this;
    const { x, y } = L.DomUtil.getPosition(element);
    element.style.transform = `translate(${x}px, ${y}px)`;
    return this;
  }
}

/** HTML that is centred on a spot, and keeps its size at any zoom. */
export function MapMarker(props: Props): ReactNode {
  const { canvas, tool } = useMap();
  const latest = useEffectEvent(() => props);
  const [html] = useState(() => document.createElement('div'));
  const [marker] = useState(
    () =>
      new FlatMarker(canvas.toLatLng(props.spot), {
        icon: L.divIcon({ html, className: 'map-marker', iconSize: [0, 0] }),
        autoPan: true,
        autoPanOnFocus: false,
        keyboard: false,
        riseOnHover: true,
      }),
  );
  const [isDragged, setDragged] = useState(false);

  useEffect(() => {
    const here = (): Spot => canvas.toSpot(marker.getLatLng());
    const handlers: L.LeafletEventHandlerFnMap = {
      click: () => latest().onClick?.(),
      dragstart: () => setDragged(true),
      drag: () => latest().onDrag?.(here()),
      dragend: () => void Promise.resolve(latest().onDrop?.(here())).then(() => setDragged(false)),
    };
    marker.on(handlers).addTo(canvas.leaflet);
    return () => void marker.off(handlers).remove();
  }, [canvas, marker]);

  const { x, y } = props.spot;
  useEffect(() => {
    if (!isDragged) marker.setLatLng(canvas.toLatLng({ x, y }));
  }, [canvas, marker, x, y, isDragged]);

  const isDraggable = props.onDrop !== undefined && !tool;
  useEffect(() => {
    marker.dragging?.[isDraggable ? 'enable' : 'disable']();
  }, [canvas, marker, isDraggable]);

  return createPortal(props.children, html);
}
