import type { Store } from '../file/store.ts';
import type { Pointer } from '../journal/journal.ts';
import { entriesChanged, keysTouched } from '../journal/touched.ts';
import { requireRef } from './read.ts';

export interface Loop {
  message: string;
  pointers: Pointer[];
}

/** A depth-first walk that visits each entry once. Returns the entries of a circle, in order. */
function findCircle(starts: number[], next: (id: number) => number[]): number[] | undefined {
  const finished = new Set<number>();
  const trail = new Map<number, number[]>();
  const stack: number[] = [];
  const enter = (id: number): void => {
    trail.set(id, next(id));
    stack.push(id);
  };
  for (const start of starts) {
    if (!finished.has(start)) enter(start);
    for (let id = stack.at(-1); id !== undefined; id = stack.at(-1)) {
      const step = trail.get(id)?.pop();
      if (step === undefined) {
        finished.add(id);
        trail.delete(id);
        stack.pop();
      } else if (trail.has(step)) return stack.slice(stack.indexOf(step));
      else if (!finished.has(step)) enter(step);
    }
  }
  return undefined;
}

/** Looks for a place inside itself, or a character among their own ancestors, after the present write. */
export function findLoop(store: Store): Loop | undefined {
  const places = findCircle(entriesChanged(store, 'place_id'), (id) =>
    store.values('SELECT place_id FROM entries WHERE id = ? AND place_id IS NOT NULL', id),
  );
  if (places?.[0]) {
    return {
      message: `${requireRef(store, places[0]).name} would be inside itself.`,
      pointers: places.map((id) => ({
        table: 'entries',
        key: JSON.stringify([id]),
        column: 'place_id',
      })),
    };
  }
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
