// A map's picture as a reader gets it. The pixels are left to `pixels.ts`, which loads on first use.
import { hash } from 'node:crypto';
import { attempt } from 'es-toolkit';
import { imageSize } from 'image-size';
import type { FogMark } from '#shared/features/maps/fog.ts';
import type { Size } from '#shared/features/maps/model.ts';
import type { MapImage, Tile } from '#shared/features/maps/tiles.ts';
import { Refusal } from '#shared/refusal.ts';
import type { EntryRow } from '#electron/core/entries/read.ts';
import { pictureContent } from '#electron/core/file/pictures.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { Reader } from '#electron/core/reader/reader.ts';
import { fogFor } from './fog.ts';
import type { Source } from './pixels.ts';

type Shape = Size & { isTurned: boolean };

/** By hash, since a size costs a reading of the whole picture. */
const shapes = new Map<string, Shape>();

const bytesOf = (store: Store, picture: string): Buffer =>
  pictureContent(store, picture)?.bytes ?? Buffer.alloc(0);

/** A photograph is turned the way that its camera says, as a browser does. */
export function shapeOf(store: Store, picture: string): Shape | undefined {
  if (shapes.has(picture)) return shapes.get(picture);
  const [, size] = attempt(() => imageSize(bytesOf(store, picture)));
  if (!size?.width || !size.height) return undefined;
  const { orientation = 1 } = size;
  const [width, height] = orientation > 4 ? [size.height, size.width] : [size.width, size.height];
  return shapes.set(picture, { width, height, isTurned: orientation > 1 }).get(picture);
}

function sourceOf(store: Store, picture: string): Source | undefined {
  const shape = shapeOf(store, picture);
  return shape && { ...shape, hash: picture, bytes: () => bytesOf(store, picture) };
}

/** Null if the map has no picture, or one whose size cannot be read. */
export function mapImage(reader: Reader, { id, picture }: EntryRow): MapImage | null {
  const shape = picture && shapeOf(reader.store, picture);
  if (!shape) return null;
  return {
    mapId: id,
    width: shape.width,
    height: shape.height,
    version: hash('sha256', picture + JSON.stringify(fogFor(reader, id))),
    forPlayers: !reader.isGameMaster,
    ...(reader.isGameMaster && { picture }),
  };
}

const noPicture = ({ name }: EntryRow): Refusal =>
  new Refusal(`${name} has no picture that can be shown.`);

export function requireImage(reader: Reader, map: EntryRow): MapImage {
  const image = mapImage(reader, map);
  if (!image) throw noPicture(map);
  return image;
}

export function tileOf(reader: Reader, map: EntryRow, tile?: Tile): () => Promise<string> {
  const source = map.picture && sourceOf(reader.store, map.picture);
  if (!source) throw noPicture(map);
  const fog = fogFor(reader, map.id);
  return async () => {
    const { draw } = await import('./pixels.ts');
    return (await draw(source, [fog], tile)).toString('base64');
  };
}

/**
 * For an export: by the hash of each picture that fog withholds from this reader, what is left of
 * it. A pixel is left only if it is open on every map of theirs that shows the picture.
 */
export async function foggedPictures(reader: Reader): Promise<Reader['standIns']> {
  const { store } = reader;
  const fogs = new Map<string, FogMark[][]>();
  for (const { id, picture } of store.rows<{ id: number; picture: string }>(
    `SELECT id, picture FROM entries e WHERE kind = 'map' AND picture IS NOT NULL AND ${reader.knowsSql('e')}`,
  ))
    if (!reader.seesPicture(picture))
      fogs.set(picture, [...(fogs.get(picture) ?? []), fogFor(reader, id)]);

  const standIns: Reader['standIns'] = new Map();
  for (const [picture, itsFogs] of fogs) {
    const source = sourceOf(store, picture);
    if (!source) continue;
    const { draw } = await import('./pixels.ts');
    standIns.set(picture, { mediaType: 'image/webp', bytes: await draw(source, itsFogs) });
  }
  return standIns;
}
