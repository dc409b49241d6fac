import type { Store } from '../file/store.ts';
import type { Pointer } from '../journal/journal.ts';
import { entriesChanged } from '../journal/touched.ts';
import { requireRef } from './read.ts';
import type { Context } from '../handler.ts';

export interface Loop {
  message: string;
  pointers: Pointer[];
}

/** A depth-first walk that visits each entry once. Returns the entries of a circle, in order. */
export function findCircle(starts: number[], next: (id: number) => number[]): number[] | undefined {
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

function findPlaceLoop(store: Store): Loop | undefined {
  const places = findCircle(entriesChanged(store, 'place_id'), (id) =>
    store.values('SELECT place_id FROM entries WHERE id = ? AND place_id IS NOT NULL', id),
  );
  if (!places?.[0]) return undefined;
  return {
    message: `${requireRef(store, places[0]).name} would be inside itself.`,
    pointers: places.map((id) => ({
      table: 'entries',
      key: JSON.stringify([id]),
      column: 'place_id',
    })),
  };
}

/** Looks for a place inside itself after the present write, and for the circles that features forbid. */
export function findLoop({ store, features }: Context): Loop | undefined {
  return findPlaceLoop(store) ?? features.map((feature) => feature.findLoop?.(store)).find(Boolean);
}
