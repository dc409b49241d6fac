import { type AttachedFile, viewOf } from '#shared/model/file.ts';
import type { Store } from '../file/store.ts';

/** An entry that has changed its kind keeps its file, but shows it only while it is one. */
export function fileOf(store: Store, id: number): AttachedFile | undefined {
  const row = store.row<Omit<AttachedFile, 'view'> & { mediaType: string }>(
    `SELECT hash, extension, length(bytes) AS bytes, media_type AS mediaType
     FROM files JOIN pictures USING (hash) JOIN entries e ON e.id = entry_id
     WHERE entry_id = +? AND kind = 'file'`,
    id,
  );
  if (!row) return undefined;
  const { mediaType, ...file } = row;
  return { ...file, view: viewOf(mediaType, file.extension) };
}
