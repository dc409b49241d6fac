import { type AttachedFile, viewOf } from '#shared/model/file.ts';
import { describePicture } from '../file/pictures.ts';
import type { Store } from '../file/store.ts';

/** An entry that has changed its kind keeps its file, but shows it only while it is one. */
export function fileOf(store: Store, id: number): AttachedFile | undefined {
  const row = store.row<{ hash: string; extension: string }>(
    `SELECT hash, extension FROM files JOIN entries e ON e.id = entry_id
     WHERE entry_id = +? AND kind = 'file'`,
    id,
  );
  const content = row && describePicture(store, row.hash);
  return content && { ...row, bytes: content.size, view: viewOf(content.mediaType, row.extension) };
}
