import { memoize } from 'es-toolkit';
import type { Store } from '#electron/core/file/store.ts';
import type { AddFile } from './disk.ts';
import { picturesTable } from '#electron/core/tables.ts';

const PICTURE_FOLDER = 'Pictures';

/** An exported picture's file name, before its extension. */
export const pictureStem = (hash: string): string => hash.slice(0, 16);

/** Writes a picture when it is first asked for, so that an export holds none that it does not show. */
export function pictureWriter(store: Store, add: AddFile): (hash: string) => string | undefined {
  return memoize((hash: string) => {
    const picture = store.find(picturesTable, { hash });
    if (!picture) return undefined;
    const extension = /^image\/(\w+)/.exec(picture.media_type)?.[1] ?? 'bin';
    const path = `${PICTURE_FOLDER}/${pictureStem(hash)}.${extension}`;
    add(path, picture.bytes);
    return path;
  });
}
