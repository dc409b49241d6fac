import { memoize } from 'es-toolkit';
import type { Fields } from '#shared/expression/values.ts';
import { sortKey } from '#shared/text/fold.ts';

export type Order = (a: Fields, b: Fields) => number;

/** Sorting waits until a clause needs the order, because a limit then needs only the first few. */
export interface Unsorted {
  rows: Fields[];
  /** Rows that it ranks alike, or all without it, stay as they stand. */
  order?: Order;
}

/** By the names of the rows' entries, as lists have them. */
export function byName(): Order {
  const keyOf = memoize(({ link }: Fields) => sortKey(link?.parts.name ?? ''));
  return (a, b) => {
    const [one, other] = [keyOf(a), keyOf(b)];
    return one < other ? -1 : Number(one > other);
  };
}

/** Most rows are compared just once, with the last of the best so far. */
export function firstInOrder({ rows, order = () => 0 }: Unsorted, count = Infinity): Fields[] {
  let best: Fields[] = [];
  let last: Fields | undefined;
  for (const row of rows) {
    if (last && order(row, last) >= 0) continue;
    if (best.push(row) < 2 * count) continue;
    best = best.sort(order).slice(0, count);
    last = best.at(-1);
  }
  return best.sort(order).slice(0, count);
}
