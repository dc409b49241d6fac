// Cuts tiles from a picture, on sharp's own threads. Nothing is stored: the parts of a picture that
// were lately in view stay in memory, and the rest is decoded when it is wanted.
import { LRUCache } from 'lru-cache';
import sharp from 'sharp';
import { cellOf, FOG_CELLS, type FogMark } from '#shared/features/maps/fog.ts';
import { masks } from './fog.ts';
import type { Size } from '#shared/features/maps/model.ts';
import { levelToFit, sizeAt, type Tile, TILE_SIDE } from '#shared/features/maps/tiles.ts';
import { Refusal } from '#shared/refusal.ts';

export interface Source extends Size {
  hash: string;
  isTurned: boolean;
  bytes(): Buffer;
}

interface Box extends Size {
  left: number;
  top: number;
}

/** Most formats can be read only from their start and in whole rows, so a band of rows is decoded at once. */
const BAND_HEIGHT = 2048;
/** A level that fits a square of this side is one band. The first such level is the overview. */
const OVERVIEW_SIDE = 4096;
const CHANNELS = 4;
/** How many pixels away a shrunken picture may have taken some of a pixel's colour from. */
const BLUR = 2;

const KEEP = { ttl: 10 * 60_000, ttlAutopurge: true, updateAgeOnGet: true };
const bands = new LRUCache<string, Promise<Buffer>>({ ...KEEP, maxSize: 600 * 2 ** 20 });
sharp.cache(false);

/** The band that holds this row of pixels. */
function bandAt(y: number, { width, height }: Size): Box {
  const rows = Math.max(width, height) > OVERVIEW_SIDE ? BAND_HEIGHT : OVERVIEW_SIDE;
  const top = y - (y % rows);
  return { left: 0, top, width, height: Math.min(rows, height - top) };
}

function boxOf({ column, row }: Tile, { width, height }: Size): Box {
  const [left, top] = [column * TILE_SIDE, row * TILE_SIDE];
  return {
    left,
    top,
    width: Math.min(TILE_SIDE, width - left),
    height: Math.min(TILE_SIDE, height - top),
  };
}

const fromRaw = (pixels: Buffer, { width, height }: Size): ReturnType<typeof sharp> =>
  sharp(pixels, { raw: { width, height, channels: CHANNELS } });

async function decode(source: Source, level: number, box: Box): Promise<Buffer> {
  // The levels above the overview are quicker to make from it.
  const overview = levelToFit(source, OVERVIEW_SIDE);
  const whole = sizeAt(source, overview);
  const picture =
    level > overview
      ? fromRaw(await pixelsOf(source, overview, bandAt(0, whole)), whole)
      : sharp(source.bytes(), { autoOrient: source.isTurned, failOn: 'none' });
  return picture
    .resize({ ...sizeAt(source, level), fit: 'fill', kernel: 'linear' })
    .extract(box)
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer();
}

function pixelsOf(source: Source, level: number, box: Box): Promise<Buffer> {
  const key = [source.hash, level, box.top].join();
  const band =
    bands.get(key) ??
    decode(source, level, box).catch(() => {
      bands.delete(key);
      throw new Refusal('This picture is damaged and cannot be shown.');
    });
  bands.set(key, band, { size: box.width * box.height * CHANNELS });
  return band;
}

/** Clears each pixel that holds any colour from under the fog. `pixels` is that box of a picture of that size. */
function clearCovered(pixels: Buffer, box: Box, size: Size, blur: number, fog: FogMark[]): void {
  const cells = masks.memo(JSON.stringify(fog));
  const cellsUnder = (pixel: number, side: number): [first: number, last: number] => [
    cellOf((pixel - blur) / side),
    cellOf((pixel + blur + 0.999) / side),
  ];
  const columns = Array.from({ length: box.width }, (_, x) => cellsUnder(box.left + x, size.width));
  // For the row of pixels in hand, how many covered cells lie to the left of each column of cells.
  const before = new Uint32Array(FOG_CELLS + 1);
  const [from, to] = [columns[0]?.[0] ?? 0, columns.at(-1)?.[1] ?? 0];
  for (let y = 0; y < box.height; y++) {
    const [top, bottom] = cellsUnder(box.top + y, size.height);
    for (let column = from; column <= to; column++) {
      let count = before[column] ?? 0;
      for (let row = top; row <= bottom; row++) count += cells[row * FOG_CELLS + column] ?? 0;
      before[column + 1] = count;
    }
    columns.forEach(([first, last], x) => {
      if (before[last + 1] !== before[first])
        pixels.writeUInt32LE(0, (y * box.width + x) * CHANNELS);
    });
  }
}

/** As WebP. Without a tile, the overview. It is compressed only once the fog is on it. */
export async function draw(source: Source, fogs: FogMark[][], tile?: Tile): Promise<Buffer> {
  const level = tile?.level ?? levelToFit(source, OVERVIEW_SIDE);
  const size = sizeAt(source, level);
  const box = tile ? boxOf(tile, size) : bandAt(0, size);
  if (box.width < 1 || box.height < 1 || level > levelToFit(source, TILE_SIDE))
    throw new Refusal('The picture has no such tile.');
  const band = bandAt(box.top, size);
  const pixels = await fromRaw(await pixelsOf(source, level, band), band)
    .extract({ ...box, top: box.top - band.top })
    .raw()
    .toBuffer();
  for (const fog of fogs)
    if (fog.length > 0) clearCovered(pixels, box, size, level > 0 ? BLUR : 0, fog);
  return fromRaw(pixels, box).webp({ quality: 92, effort: 0 }).toBuffer();
}
