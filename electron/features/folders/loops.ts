import { folderTrail } from '#electron/core/entries/folders.ts';
import { findCircle, type Loop } from '#electron/core/entries/loops.ts';
import type { Store } from '#electron/core/file/store.ts';
import { keysTouched } from '#electron/core/journal/touched.ts';

export function findFolderLoop(store: Store): Loop | undefined {
  const circle = findCircle(keysTouched<[number]>(store, 'folders').flat(), (id) =>
    store.values('SELECT parent_id FROM folders WHERE id = ? AND parent_id IS NOT NULL', id),
  );
  if (!circle?.[0]) return undefined;
  return {
    message: `The folder ${folderTrail(store, circle[0]).at(-1)?.name} would be inside itself.`,
    pointers: circle.map((id) => ({
      table: 'folders',
      key: JSON.stringify([id]),
      column: 'parent_id',
    })),
  };
}
