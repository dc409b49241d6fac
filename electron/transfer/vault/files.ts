import type { BatchBuilder } from '../batch/builder.ts';
import type { ImportTask } from '../reading.ts';
import { baseOf, folderOf, FOUNDRY_FILE } from '../source/names.ts';
import type { Linker } from './links.ts';

/** Arbiter's own export keeps here whatever content is no file of its own. */
const EXPORTED_PICTURE = /^Pictures\/[\da-f]{16}\.\w+$/;

/** Makes an entry of every file that no reader has claimed, so that links can lead to it. */
export function addFiles(
  { source, each }: ImportTask,
  builder: BatchBuilder,
  linker: Linker,
  prefix: string,
): void {
  for (const path of source.paths) if (EXPORTED_PICTURE.test(path)) builder.content(path);
  const paths = source.unused().filter((path) => !FOUNDRY_FILE.test(path) && !path.startsWith('.'));
  each('Reading files', paths, (path) => {
    const id = builder.addFile(path, {
      source: prefix + path,
      folder_id: builder.folder(folderOf(path)),
    });
    if (id) linker.notes.set(path, { id, name: baseOf(path) });
  });
}
