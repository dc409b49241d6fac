import { clamp } from 'es-toolkit';
import L from 'leaflet';
import 'leaflet/dist/leaflet.css';
import type { Kind } from '#shared/model/kinds.ts';
import type { Spot } from '#shared/features/maps/model.ts';
import { pressedAmong } from '#renderer/ui/shortcuts.tsx';
import type { Picture } from './usePicture.ts';

export interface ShownPin extends Spot {
  id: number;
  name: string;
  target: { id: number; kind: Kind; name: string } | null;
  /** False for a pin that players do not see. */
  seen?: boolean;
}

export interface CanvasEvents {
  /** A click on the picture, or Enter for the middle of the view. */
  onPoint(spot: Spot): void;
  onPin(id: number): void;
  onDrag(id: number, spot: Spot): void;
  /** How many pixels of the screen the whole width of the picture takes. */
  onZoom(pixelsAcross: number): void;
}

/** Four pixels of the screen to one of the picture. */
const CLOSEST_ZOOM = 2;
const PIN_SIZE = 22;

/** Leaflet on one picture. Outside this class a place is a `Spot`, never a latitude. */
export class MapCanvas {
  readonly #map: L.Map;
  readonly #picture: Picture;
  readonly #events: CanvasEvents;
  readonly #bounds: L.LatLngBounds;
  readonly #markers = new Map<number, L.Marker>();
  readonly #route = L.layerGroup();
  readonly #resizes: ResizeObserver;
  #fitted = true;
  #draggedId?: number;

  constructor(element: HTMLElement, picture: Picture, events: CanvasEvents) {
    this.#picture = picture;
    this.#events = events;
    this.#bounds = L.latLngBounds([-picture.height, 0], [0, picture.width]);
    const map = L.map(element, {
      crs: L.CRS.Simple,
      attributionControl: false,
      zoomSnap: 0,
      zoomDelta: 0.5,
      // An animation that outlives its map throws, and a pin can leave the page at any moment.
      zoomAnimation: false,
      doubleClickZoom: false,
      trackResize: false,
      maxBounds: this.#bounds.pad(0.5),
    });
    this.#map = map;
    L.imageOverlay(picture.url, this.#bounds).addTo(map);
    this.#route.addTo(map);
    map.on('zoomend', () => {
      this.#fitted = false;
      events.onZoom(picture.width * 2 ** map.getZoom());
    });
    map.on('dragstart', () => (this.#fitted = false));
    map.on('click', ({ latlng }) => this.#point(latlng));
    map.on('keydown', ({ originalEvent: press }) => {
      if (press.target === element && pressedAmong(press, { pointAtCentre: true }))
        this.#point(map.getCenter());
    });
    this.fit();
    this.#resizes = new ResizeObserver(() => {
      map.invalidateSize();
      if (this.#fitted) this.fit();
    });
    this.#resizes.observe(element);
  }

  fit(): void {
    const { x, y } = this.#map.getSize().subtract([PIN_SIZE, PIN_SIZE]);
    const { width, height } = this.#picture;
    const zoom = Math.log2(Math.min(Math.max(x, 1) / width, Math.max(y, 1) / height));
    L.setOptions(this.#map, { minZoom: zoom - 1, maxZoom: Math.max(CLOSEST_ZOOM, zoom + 2) });
    this.#map.setView(this.#bounds.getCenter(), zoom, { animate: false });
    this.#fitted = true;
  }

  bringIntoView(spot: Spot): void {
    const place = this.#toLatLng(spot);
    if (!this.#map.getBounds().contains(place)) this.#map.panTo(place, { animate: false });
  }

  /** Keeps the markers that remain, so that a save neither ends a drag nor takes the focus. */
  showPins(pins: ShownPin[], selectedId: number | undefined, draggable: boolean): void {
    const gone = new Map(this.#markers);
    for (const pin of pins) {
      gone.delete(pin.id);
      const marker = this.#markers.get(pin.id) ?? this.#addMarker(pin);
      const place = this.#toLatLng(pin);
      if (pin.id !== this.#draggedId && !marker.getLatLng().equals(place)) marker.setLatLng(place);
      marker.dragging?.[draggable ? 'enable' : 'disable']();
      const element = marker.getElement();
      element?.classList.toggle('selected', pin.id === selectedId);
      element?.classList.toggle('unseen', pin.seen === false);
      element?.classList.toggle('inner', pin.target?.kind === 'map');
      element?.setAttribute('aria-label', `Pin: ${pin.name}`);
      const caption = element?.firstElementChild;
      if (caption && caption.textContent !== pin.name) caption.textContent = pin.name;
    }
    for (const [id, marker] of gone) {
      marker.remove();
      this.#markers.delete(id);
    }
  }

  showRoute(route: Spot[]): void {
    const places = route.map((spot) => this.#toLatLng(spot));
    const look = { className: 'map-route', interactive: false };
    this.#route.clearLayers();
    if (places.length > 1) this.#route.addLayer(L.polyline(places, { ...look, dashArray: '6 6' }));
    for (const place of places) this.#route.addLayer(L.circleMarker(place, { ...look, radius: 4 }));
  }

  remove(): void {
    this.#resizes.disconnect();
    this.#map.remove();
  }

  #addMarker(pin: ShownPin): L.Marker {
    const { id } = pin;
    // Leaflet takes a string as HTML, so the name goes in as the text of an element.
    const html = document.createElement('span');
    const icon = L.divIcon({ html, className: 'map-pin', iconSize: [PIN_SIZE, PIN_SIZE] });
    const marker = L.marker(this.#toLatLng(pin), { icon, autoPan: true, autoPanOnFocus: false });
    // The pins are reached through their list, which spares the keyboard a thousand stops here.
    marker.addTo(this.#map).getElement()?.setAttribute('tabindex', '-1');
    marker.on('click', () => this.#events.onPin(id));
    marker.on('dragstart', () => (this.#draggedId = id));
    marker.on('dragend', () => {
      this.#draggedId = undefined;
      this.#events.onDrag(id, this.#toSpot(marker.getLatLng()));
    });
    this.#markers.set(id, marker);
    return marker;
  }

  #point(place: L.LatLng): void {
    if (this.#bounds.contains(place)) this.#events.onPoint(this.#toSpot(place));
  }

  #toLatLng({ x, y }: Spot): L.LatLng {
    return L.latLng(-y * this.#picture.height, x * this.#picture.width);
  }

  /** The spot under a point of the window, unless that is off the picture. */
  spotAt({ x, y }: { x: number; y: number }): Spot | undefined {
    const { left, top } = this.#map.getContainer().getBoundingClientRect();
    const place = this.#map.containerPointToLatLng([x - left, y - top]);
    return this.#bounds.contains(place) ? this.#toSpot(place) : undefined;
  }

  #toSpot({ lat, lng }: L.LatLng): Spot {
    const { width, height } = this.#picture;
    return { x: clamp(lng / width, 0, 1), y: clamp(-lat / height, 0, 1) };
  }
}
