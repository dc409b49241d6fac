import { minBy } from 'es-toolkit';
import L from 'leaflet';
import 'leaflet/dist/leaflet.css';
import { distanceBetween, toSpot } from '#shared/features/maps/geometry.ts';
import type { Size, Spot } from '#shared/features/maps/model.ts';

/** Four pixels of the screen to one of the picture. */
const CLOSEST_ZOOM = 2;
/** In pixels of the screen: room for a pin on the picture's edge. */
const MARGIN = 22;
/** In pixels of the screen: short enough to aim with the arrow keys. */
const KEY_STEP = 24;
/** In pixels of the screen: how far beside its mark a click may fall. */
const REACH = 12;

/** Leaflet on a picture of one size. A place is a `Spot`, and a latitude only on its way to Leaflet. */
export class MapCanvas {
  readonly leaflet: L.Map;
  readonly size: Size;
  readonly bounds: L.LatLngBounds;
  readonly #resizes: ResizeObserver;
  #fitted = true;

  constructor(element: HTMLElement, size: Size) {
    this.size = size;
    this.bounds = L.latLngBounds([-size.height, 0], [0, size.width]);
    const map = L.map(element, {
      crs: L.CRS.Simple,
      attributionControl: false,
      zoomSnap: 0,
      zoomDelta: 0.5,
      // An animation that outlives its map throws, and a pin can leave the page at any moment.
      zoomAnimation: false,
      doubleClickZoom: false,
      trackResize: false,
      keyboardPanDelta: KEY_STEP,
      maxBounds: this.bounds.pad(0.5),
    });
    this.leaflet = map;
    map.on('zoomend dragstart', () => (this.#fitted = false));
    this.fit();
    this.#resizes = new ResizeObserver(() => {
      map.invalidateSize();
      if (this.#fitted) this.fit();
    });
    this.#resizes.observe(element);
  }

  /** How many pixels of the screen the whole width of the picture takes. */
  get pixelsAcross(): number {
    return this.size.width * 2 ** this.leaflet.getZoom();
  }

  fit(): void {
    const { x, y } = this.leaflet.getSize().subtract([MARGIN, MARGIN]);
    const { width, height } = this.size;
    const zoom = Math.log2(Math.min(Math.max(x, 1) / width, Math.max(y, 1) / height));
    L.setOptions(this.leaflet, { minZoom: zoom - 1, maxZoom: Math.max(CLOSEST_ZOOM, zoom + 2) });
    this.leaflet.setView(this.bounds.getCenter(), zoom, { animate: false });
    this.#fitted = true;
  }

  bringIntoView(spot: Spot): void {
    const place = this.toLatLng(spot);
    if (!this.leaflet.getBounds().contains(place)) this.leaflet.panTo(place, { animate: false });
  }

  /** The nearest of the spots, if it is close enough on the screen to be the one that is meant. */
  nearest<Place extends Spot>(spots: Place[], to: Spot): Place | undefined {
    const apart = (spot: Spot): number => distanceBetween(spot, to, this.size) * this.pixelsAcross;
    const found = minBy(spots, apart);
    return found && apart(found) <= REACH ? found : undefined;
  }

  /** Hands a spot to the tool in hand, as a click there would. */
  pointAt(spot: Spot): void {
    this.leaflet.fire('click', {
      latlng: this.toLatLng(spot),
      originalEvent: new MouseEvent('click'),
    });
  }

  remove(): void {
    this.#resizes.disconnect();
    this.leaflet.remove();
  }

  /** The spot under a point of the window, unless that is off the picture. */
  spotAt({ x, y }: { x: number; y: number }): Spot | undefined {
    const { left, top } = this.leaflet.getContainer().getBoundingClientRect();
    const place = this.leaflet.containerPointToLatLng([x - left, y - top]);
    return this.bounds.contains(place) ? this.toSpot(place) : undefined;
  }

  toLatLng({ x, y }: Spot): L.LatLng {
    return L.latLng(-y * this.size.height, x * this.size.width);
  }

  toSpot({ lat, lng }: L.LatLng): Spot {
    return toSpot([lng, -lat], this.size);
  }
}
