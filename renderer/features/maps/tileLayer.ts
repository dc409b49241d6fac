import L from 'leaflet';
import { levelToFit, type Tile, TILE_SIDE } from '#shared/features/maps/tiles.ts';
import type { MapCanvas } from './canvas.ts';

export interface TileSource {
  version: string;
  /** Gives the address of a tile's picture. */
  fetch(tile: Tile): Promise<string>;
}

/** Leaflet's grid of tiles, fetched through commands. */
export class TileLayer extends L.GridLayer {
  readonly #tiles = new Map<HTMLCanvasElement, Tile>();
  /** A sharp display takes the tiles of the next finer level, at half their size. */
  readonly #finer: number;
  #source: TileSource;

  constructor({ bounds, size }: MapCanvas, source: TileSource) {
    const finer = devicePixelRatio > 1 ? 1 : 0;
    super({
      bounds,
      tileSize: TILE_SIDE / 2 ** finer,
      minZoom: -Infinity,
      minNativeZoom: -levelToFit(size, TILE_SIDE) - finer,
      maxNativeZoom: -finer,
    });
    [this.#source, this.#finer] = [source, finer];
    this.on('tileunload', ({ tile }: { tile: unknown }) =>
      this.#tiles.delete(tile as HTMLCanvasElement),
    );
  }

  /** Each tile stays until its successor has come, so that a change of fog does not flicker. */
  setSource(source: TileSource): void {
    if (source.version === this.#source.version) return;
    this.#source = source;
    for (const [element, tile] of this.#tiles) void this.#paint(element, tile);
  }

  /** Leaflet would drop every tile at each zoom, before those of the new level have come. */
  override getEvents(): Record<string, L.LeafletEventHandlerFn> {
    const { viewprereset: _, ...events } = super.getEvents?.() ?? {};
    return events;
  }

  protected override createTile({ x, y, z }: L.Coords, done: L.DoneCallback): HTMLElement {
    const element = document.createElement('canvas');
    element.width = element.height = TILE_SIDE;
    const tile = { level: Math.abs(z + this.#finer), column: x, row: y };
    this.#tiles.set(element, tile);
    void this.#paint(element, tile).then(() => done(undefined, element));
    return element;
  }

  /** A tile that cannot be had is left empty, since what it showed may be covered by now. */
  async #paint(element: HTMLCanvasElement, tile: Tile): Promise<void> {
    const source = this.#source;
    const picture = new Image();
    const hasCome = await source
      .fetch(tile)
      .then((url) => Object.assign(picture, { src: url }).decode())
      .then(
        () => true,
        () => false,
      );
    if (source !== this.#source) return;
    const context = element.getContext('2d');
    context?.clearRect(0, 0, TILE_SIDE, TILE_SIDE);
    if (hasCome) context?.drawImage(picture, 0, 0);
  }
}
