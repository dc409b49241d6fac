// A map's picture travels in square tiles. Level 0 is its full size, and each further level halves it.
import type { Size } from './model.ts';

export const TILE_SIDE = 512;

export interface Tile {
  level: number;
  column: number;
  row: number;
}

/** What a window needs in order to ask for the tiles of a map. */
export interface MapImage extends Size {
  mapId: number;
  /** Changes whenever the tiles do. */
  version: string;
  forPlayers: boolean;
  /** Its hash, for the game master alone. */
  picture?: string;
}

export const sizeAt = ({ width, height }: Size, level: number): Size => ({
  width: Math.ceil(width / 2 ** level),
  height: Math.ceil(height / 2 ** level),
});

/** The first level at which the picture fits a square of this side. */
export const levelToFit = ({ width, height }: Size, side: number): number =>
  Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / side)));
