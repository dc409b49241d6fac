import { filesTable } from '#electron/core/tables.ts';
import type { BatchBuilder } from '../batch/builder.ts';
import type { Origin } from '../batch/origin.ts';
import type { ImportTask } from '../reading.ts';
import { baseOf, folderOf, FOUNDRY_FILE } from '../source/names.ts';
import type { Linker } from './links.ts';
import { BY_NAME, followMoves } from './moves.ts';

/** Arbiter's own export keeps here whatever content is no file of its own. */
const EXPORTED_PICTURE = /^Pictures\/[\da-f]{16}\.\w+$/;

/** Makes an entry of every file that no reader has claimed, so that links can lead to it. */
export function addFiles(
  { source, each, store }: ImportTask,
  builder: BatchBuilder,
  linker: Linker,
  { prefix, entries }: Origin,
): void {
  for (const path of source.paths) if (EXPORTED_PICTURE.test(path)) builder.content(path);
  const paths = source.unused().filter((path) => !FOUNDRY_FILE.test(path) && !path.startsWith('.'));
  const moves = followMoves(paths, [...entries.keys], BY_NAME, (path, earlier) => {
    const stored = store.find(filesTable, { entry_id: entries.get(earlier)?.id });
    return stored !== undefined && stored.hash === builder.content(path)?.hash;
  });
  each('Reading files', paths, (path) => {
    const id = builder.addFile(path, {
      source: prefix + path,
      folder_id: builder.folder(folderOf(path)),
    });
    if (!id) return;
    linker.notes.set(path, { id, name: baseOf(path) });
    if (moves.has(path)) builder.batch.formerKeys?.set(id, prefix + moves.get(path));
  });
}
