// Where a window finds stored content. An address starts at the folder of the window's own page.

/** The longer side of a thumbnail, in pixels. */
export const THUMBNAIL_SIDE = 400;

/** Of a picture or an attached file. */
export const pictureAddress = (hash: string): string => `pictures/${hash}`;

export const thumbnailAddress = (hash: string): string => `thumbnails/${hash}`;

export function readPictureAddress(
  path: string,
): { hash: string; isThumbnail: boolean } | undefined {
  const [, folder, hash] = /^(pictures|thumbnails)\/([0-9a-f]{64})$/.exec(path) ?? [];
  return hash ? { hash, isThumbnail: folder === 'thumbnails' } : undefined;
}
