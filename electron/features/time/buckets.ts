import { BUCKETS, type Range } from '#shared/features/time/model.ts';
import type { Store } from '#electron/core/file/store.ts';

/** Counts each stretch along an index, which is several times faster than grouping the rows. */
export function bucketCounts(
  store: Store,
  rows: string,
  column: string,
  { from, to }: Range,
): number[] {
  const edge = (index: number): number => from + Math.round(((to - from) / BUCKETS) * index);
  return Array.from({ length: BUCKETS }, (_, index) =>
    store.count(`${rows} AND ${column} >= ? AND ${column} < ?`, edge(index), edge(index + 1)),
  );
}
