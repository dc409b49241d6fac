import { findCircle, type Loop } from '#electron/core/entries/loops.ts';
import { requireRef } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { keysTouched } from '#electron/core/journal/touched.ts';

/** Looks for a character among their own ancestors, after the present write. */
export function findAncestorLoop(store: Store): Loop | undefined {
  const children = keysTouched<[number, string, number]>(store, 'relations')
    .filter(([, type]) => type === 'parent')
    .map(([id]) => id);
  const line = findCircle(children, (id) =>
    store.values("SELECT other_id FROM relations WHERE entry_id = ? AND type = 'parent'", id),
  );
  if (!line?.[0]) return undefined;
  return {
    message: `${requireRef(store, line[0]).name} would be their own ancestor.`,
    pointers: line.map((id, index) => ({
      table: 'relations',
      key: JSON.stringify([id, 'parent', line[(index + 1) % line.length]]),
      column: 'other_id',
    })),
  };
}
