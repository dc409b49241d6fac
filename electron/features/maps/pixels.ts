// Cuts tiles from a picture, on sharp's own threads. Nothing is stored: the parts of a picture that
// were lately in view stay in memory, and the rest is decoded when it is wanted.
import { LRUCache } from 'lru-cache';
import sharp from 'sharp';
import { cellOf, coveredCells, FOG_CELLS, type FogMark } from '#shared/features/maps/fog.ts';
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

/** Most formats can be read only from their start, so many tiles are decoded at once, as a block. */
const BLOCK_SIDE = 4096;
const CHANNELS = 4;
/** How many pixels away a shrunken picture may have taken some of a pixel's colour from. */
const BLUR = 2;

const KEEP = { ttl: 10 * 60_000, ttlAutopurge: true, updateAgeOnGet: true };
const blocks = new LRUCache<string, Promise<Buffer>>({ ...KEEP, maxSize: 400 * 2 ** 20 });
const masks = new LRUCache<string, Uint8Array>({
  ...KEEP,
  max: 4,
  memoMethod: (fog) => coveredCells(JSON.parse(fog)),
});
sharp.cache(false);

/** The square of this side that holds a pixel, cut off at the picture's edges. */
function squareAt(x: number, y: number, side: number, { width, height }: Size): Box {
  const [left, top] = [x - (x % side), y - (y % side)];
  return { left, top, width: Math.min(side, width - left), height: Math.min(side, height - top) };
}

const fromRaw = (pixels: Buffer, { width, height }: Size): ReturnType<typeof sharp> =>
  sharp(pixels, { raw: { width, height, channels: CHANNELS } });

async function decode(source: Source, level: number, box: Box): Promise<Buffer> {
  // A level that is smaller than a block is quicker to make from the last one that fills it.
  const overview = levelToFit(source, BLOCK_SIDE);
  const whole = sizeAt(source, overview);
  const picture =
    level > overview
      ? fromRaw(await blockOf(source, overview, { ...whole, left: 0, top: 0 }), whole)
      : sharp(source.bytes(), { autoOrient: source.isTurned, failOn: 'none' });
  return picture
    .resize({ ...sizeAt(source, level), fit: 'fill', kernel: 'linear' })
    .extract(box)
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer();
}

function blockOf(source: Source, level: number, box: Box): Promise<Buffer> {
  const key = [source.hash, level, box.left, box.top].join();
  const block =
    blocks.get(key) ??
    decode(source, level, box).catch(() => {
      blocks.delete(key);
      throw new Refusal('This picture is damaged and cannot be shown.');
    });
  blocks.set(key, block, { size: box.width * box.height * CHANNELS });
  return block;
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

/** As WebP. Without a tile, the whole picture within one block. It is compressed only once the fog is on it. */
export async function draw(source: Source, fogs: FogMark[][], tile?: Tile): Promise<Buffer> {
  const { level, column, row } = tile ?? {
    level: levelToFit(source, BLOCK_SIDE),
    column: 0,
    row: 0,
  };
  const size = sizeAt(source, level);
  const box = squareAt(column * TILE_SIDE, row * TILE_SIDE, tile ? TILE_SIDE : BLOCK_SIDE, size);
  if (box.width < 1 || box.height < 1 || level > levelToFit(source, TILE_SIDE))
    throw new Refusal('The picture has no such tile.');
  const block = squareAt(box.left, box.top, BLOCK_SIDE, size);
  const pixels = await fromRaw(await blockOf(source, level, block), block)
    .extract({ ...box, left: box.left - block.left, top: box.top - block.top })
    .raw()
    .toBuffer();
  for (const fog of fogs)
    if (fog.length > 0) clearCovered(pixels, box, size, level > 0 ? BLUR : 0, fog);
  return fromRaw(pixels, box).webp({ quality: 92, effort: 0 }).toBuffer();
}
