import { memoize } from 'es-toolkit';
import type { Reader } from '#electron/core/reader/reader.ts';
import type { Content } from './disk.ts';
import type { AddFile } from './folder.ts';

const PICTURE_FOLDER = 'Pictures';

/** An exported picture's file name, before its extension. */
export const pictureStem = (hash: string): string => hash.slice(0, 16);

/** A picture or an attached file, which is empty if the reader may have no copy. */
export function copyOf(reader: Reader, hash: string): Content {
  return (write) => {
    write('');
    for (const piece of reader.pictureInPieces(hash)?.pieces ?? []) write(piece);
  };
}

/** Writes a picture when it is first asked for, so that an export holds none that it does not show. */
export function pictureWriter(reader: Reader, add: AddFile): (hash: string) => string | undefined {
  return memoize((hash: string) => {
    const picture = reader.pictureInPieces(hash);
    if (!picture) return undefined;
    const extension = /^image\/(\w+)/.exec(picture.mediaType)?.[1] ?? 'bin';
    const path = `${PICTURE_FOLDER}/${pictureStem(hash)}.${extension}`;
    add(path, copyOf(reader, hash));
    return path;
  });
}
