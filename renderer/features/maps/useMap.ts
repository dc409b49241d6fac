import type L from 'leaflet';
import {
  createContext,
  type RefCallback,
  use,
  useCallback,
  useEffect,
  useEffectEvent,
  useState,
  useSyncExternalStore,
} from 'react';
import type { Size, Spot } from '#shared/features/maps/model.ts';
import { pressedAmong } from '#renderer/ui/shortcuts.tsx';
import { MapCanvas } from './canvas.ts';

interface ShownMap {
  canvas: MapCanvas;
  /** The label of the tool in hand. */
  tool: string | undefined;
  putToolDown(): void;
}

export const MapContext = createContext<ShownMap | undefined>(undefined);

/** Sets a map up in the element that takes the ref. There is no canvas until that is on the page. */
export function useCanvas({ width, height }: Size): [RefCallback<HTMLElement>, MapCanvas?] {
  const [canvas, setCanvas] = useState<MapCanvas>();
  const ref = useCallback(
    (element: HTMLElement) => {
      const made = new MapCanvas(element, { width, height });
      setCanvas(made);
      return () => made.remove();
    },
    [width, height],
  );
  return [ref, canvas];
}

/** For the layers and tools of a `MapView`. */
export function useMap(): ShownMap {
  const shown = use(MapContext);
  if (!shown) throw new Error('A layer or a tool must stand in a MapView.');
  return shown;
}

/** How many pixels of the screen the whole width of the picture takes. */
export function usePixelsAcross(): number {
  const { canvas } = useMap();
  return useSyncExternalStore(
    (notify) => {
      canvas.leaflet.on('zoomend', notify);
      return () => canvas.leaflet.off('zoomend', notify);
    },
    () => canvas.pixelsAcross,
  );
}

interface Pointer {
  /** A click on the picture, or Enter for the middle of the view. */
  onPoint?(spot: Spot, event: MouseEvent | KeyboardEvent): void;
  onHover?(spot: Spot): void;
  /** With it, dragging draws instead of panning. It is called as the stroke grows, and at its end. */
  onStroke?(points: Spot[], isDone: boolean): void;
}

export function useMapPointer(pointer: Pointer): void {
  const { canvas } = useMap();
  const latest = useEffectEvent(() => pointer);
  const draws = pointer.onStroke !== undefined;

  useEffect(() => {
    const { leaflet } = canvas;
    const point = (place: L.LatLng, event: MouseEvent | KeyboardEvent): void => {
      if (canvas.bounds.contains(place)) latest().onPoint?.(canvas.toSpot(place), event);
    };
    let stroke: Spot[] = [];
    const handlers: L.LeafletEventHandlerFnMap = {
      // The click that ends a stroke is no point.
      click: ({ latlng, originalEvent }) => stroke.length < 2 && point(latlng, originalEvent),
      mousemove: ({ latlng }) => latest().onHover?.(canvas.toSpot(latlng)),
      keydown: ({ originalEvent: press }) => {
        if (press.target === leaflet.getContainer() && pressedAmong(press, { pointAtCentre: true }))
          point(leaflet.getCenter(), press);
      },
    };
    leaflet.on(handlers);
    if (!draws) return () => void leaflet.off(handlers);

    const listening = new AbortController();
    const { signal } = listening;
    let isDown = false;
    const spotOf = (event: MouseEvent): Spot => canvas.toSpot(leaflet.mouseEventToLatLng(event));
    const start = (event: PointerEvent): void => {
      isDown = event.button === 0 && !(event.target as Element).closest('.leaflet-control');
      stroke = [spotOf(event)];
    };
    const extend = (event: PointerEvent): void => {
      // A click may slip a little, and is still a click.
      if (!isDown || (stroke.length === 1 && canvas.nearest(stroke, spotOf(event)))) return;
      stroke = [...stroke, spotOf(event)];
      latest().onStroke?.(stroke, false);
    };
    const end = (): void => {
      if (isDown && stroke.length > 1) latest().onStroke?.(stroke, true);
      isDown = false;
    };
    leaflet.dragging.disable();
    leaflet.getContainer().addEventListener('pointerdown', start, { signal });
    window.addEventListener('pointermove', extend, { signal });
    // A stroke that outlasted its button would go on revealing wherever the pointer went.
    for (const type of ['pointerup', 'pointercancel'])
      window.addEventListener(type, end, { signal });
    return () => {
      leaflet.off(handlers);
      listening.abort();
      leaflet.dragging.enable();
    };
  }, [canvas, draws]);
}
