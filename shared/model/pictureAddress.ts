// Where a window finds stored content. An address starts at the folder of the window's own page.
import { hashIn } from './pictureHash.ts';

/** The longer side of a thumbnail, in pixels. */
export const THUMBNAIL_SIDE = 400;

/** Of a picture or an attached file. */
export const pictureAddress = (hash: string): string => `pictures/${hash}`;

export const thumbnailAddress = (hash: string): string => `thumbnails/${hash}`;

export function readPictureAddress(
  path: string,
): { hash: string; isThumbnail: boolean } | undefined {
  const thumbnail = hashIn(path, thumbnailAddress(''));
  const hash = thumbnail ?? hashIn(path, pictureAddress(''));
  return hash ? { hash, isThumbnail: thumbnail !== undefined } : undefined;
}
