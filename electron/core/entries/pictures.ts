import { hash } from 'node:crypto';
import { attempt } from 'es-toolkit';
import { imageSize } from 'image-size';
import { MAX_PICTURE_BYTES, MAX_MAP_BYTES, MAX_MAP_SIDE } from '#shared/contract/entries.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { assertSize } from '#shared/values.ts';
import { Refusal } from '#shared/refusal.ts';
import { readPicture } from '../file/pictures.ts';
import type { Store } from '../file/store.ts';
import { done, type Handlers } from '../handler.ts';
import { requireRow } from './read.ts';
import { entriesTable } from '../tables.ts';

const MEDIA_TYPES: Record<string, string> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  webp: 'image/webp',
  gif: 'image/gif',
};

function assertFitsMap(width: number, height: number): void {
  if (Math.max(width, height) <= MAX_MAP_SIDE) return;
  const [most, wide, high] = [MAX_MAP_SIDE, width, height].map(formatNumber);
  throw new Refusal(
    `A map can be at most ${most} pixels a side, and this picture is ${wide} by ${high}.`,
  );
}

/** Refuses what is no picture, or too large a one. Gives its media type. */
export function checkPicture(bytes: Buffer, { forMap = false } = {}): string {
  if (forMap) assertSize('A map', bytes.length, MAX_MAP_BYTES);
  else assertSize('A picture', bytes.length, MAX_PICTURE_BYTES);
  const [, size] = attempt(() => imageSize(bytes));
  const mediaType = MEDIA_TYPES[size?.type ?? ''];
  if (!size || !mediaType) throw new Refusal('That file is not a PNG, JPEG, WebP or GIF picture.');
  if (forMap) assertFitsMap(size.width, size.height);
  return mediaType;
}

/** Gives the hash by which the picture is stored. */
export function storePicture(store: Store, bytes: Buffer, { forMap = false } = {}): string {
  const mediaType = checkPicture(bytes, { forMap });
  const key = hash('sha256', bytes);
  store.run('INSERT INTO pictures VALUES (?, ?, ?) ON CONFLICT DO NOTHING', key, mediaType, bytes);
  return key;
}

export const pictureHandlers: Handlers<'picture.'> = {
  'picture.set'({ store }, { id, base64 }) {
    const { kind, name } = requireRow(store, id);
    const picture =
      base64 === null
        ? null
        : storePicture(store, Buffer.from(base64, 'base64'), { forMap: kind === 'map' });
    store.update(entriesTable, id, { picture });
    return done(`${picture ? 'Set' : 'Remove'} the picture of ${name}`);
  },

  'picture.get'({ store }, input) {
    const picture = readPicture(store, input.hash);
    if (!picture) throw new Refusal('There is no such picture in this campaign.');
    return picture;
  },
};
