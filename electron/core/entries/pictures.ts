import { hash } from 'node:crypto';
import { attempt } from 'es-toolkit';
import { imageSize } from 'image-size';
import {
  MAX_PICTURE_BYTES,
  MAX_MAP_BYTES,
  MAX_MAP_SIDE,
  MAX_FILE_BYTES,
  SVG,
} from '#shared/model/file.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { assertSize } from '#shared/values.ts';
import { Refusal } from '#shared/refusal.ts';
import { insertPicture, piecesOf } from '../file/pictures.ts';
import type { Store } from '../file/store.ts';
import { done, type Handlers } from '../handler.ts';
import { requireRow } from './read.ts';
import { entriesTable } from '../tables.ts';

const MEDIA_TYPES: Record<string, string> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  webp: 'image/webp',
  gif: 'image/gif',
  avif: 'image/avif',
  bmp: 'image/bmp',
};

function assertFitsMap(bytes: Buffer): void {
  if ([SVG, MEDIA_TYPES.bmp].includes(mediaTypeOf(bytes)))
    throw new Refusal('A map cannot be an SVG or a BMP; save it as a PNG.');
  const { width, height } = imageSize(bytes);
  if (Math.max(width, height) <= MAX_MAP_SIDE) return;
  const [most, wide, high] = [MAX_MAP_SIDE, width, height].map(formatNumber);
  throw new Refusal(
    `A map can be at most ${most} pixels a side, and this picture is ${wide} by ${high}.`,
  );
}

/** Judged by the content. Whatever is no picture is plain bytes. */
export function mediaTypeOf(bytes: Buffer): string {
  const start = bytes.toString('utf8', 0, 4096).trimStart();
  // The first element follows any declarations and comments.
  if (start.startsWith('<') && /<(\w+)/.exec(start)?.[1] === 'svg') return SVG;
  const [, size] = attempt(() => imageSize(bytes));
  return MEDIA_TYPES[size?.type ?? ''] ?? 'application/octet-stream';
}

export const isPicture = (bytes: Buffer): boolean => mediaTypeOf(bytes).startsWith('image/');

/** Refuses what is no picture, or too large a one. */
export function checkPicture(bytes: Buffer, { forMap = false } = {}): void {
  if (forMap) assertSize('A map', bytes.length, MAX_MAP_BYTES);
  else assertSize('A picture', bytes.length, MAX_PICTURE_BYTES);
  if (!isPicture(bytes))
    throw new Refusal('That file is not a PNG, JPEG, WebP, GIF, AVIF, BMP or SVG picture.');
  if (forMap) assertFitsMap(bytes);
}

/** Stores the content of a picture or any other file, and gives the hash by which it is found. */
export function storeContent(store: Store, bytes: Buffer): string {
  assertSize('A file', bytes.length, MAX_FILE_BYTES);
  const key = hash('sha256', bytes);
  insertPicture(store, key, mediaTypeOf(bytes), piecesOf(bytes));
  return key;
}

export function storePicture(store: Store, bytes: Buffer, { forMap = false } = {}): string {
  checkPicture(bytes, { forMap });
  return storeContent(store, bytes);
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

  'picture.get'({ reader }, input) {
    const picture = reader.encodedPicture(input.hash, input.part);
    if (!picture) throw new Refusal('There is no such picture in this campaign.');
    return picture;
  },
};
