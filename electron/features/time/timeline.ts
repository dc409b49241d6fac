import { sum } from 'es-toolkit';
import { type Lane, type Mark, MARKS_IN_LANE, type Range } from '#shared/features/time/model.ts';
import { requireRow } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { campaignNow } from '#electron/core/settings/clock.ts';
import { bucketCounts } from './buckets.ts';

/** The lanes that are not events. Each names its rows, and the indexed column that dates them. */
const SOURCES = {
  levels: {
    rows: "levels WHERE entry_id IN (SELECT id FROM entries WHERE kind = 'realm' AND trashed_at IS NULL)",
    at: 'at',
    columns: 'id, reason AS name, level',
    order: 'id',
  },
  births: {
    rows: "index_values WHERE key_id = (SELECT id FROM index_keys WHERE list = 'roster' AND key = 'age')",
    at: 'value',
    columns: "entry_id AS id, '' AS name",
    order: 'entry_id',
  },
};

export function recordLane(
  store: Store,
  lane: keyof typeof SOURCES,
  range: Range,
  offset: number,
): Lane {
  const { rows, at, columns, order } = SOURCES[lane];
  const buckets = bucketCounts(store, rows, at, range);
  const marks = store
    .rows<Mark & { entryId: number }>(
      `SELECT ${columns}, ${at} AS at, entry_id AS entryId FROM ${rows}
       AND ${at} >= @from AND ${at} < @to ORDER BY ${at}, ${order} LIMIT @limit OFFSET @offset`,
      { ...range, limit: MARKS_IN_LANE, offset },
    )
    .map(({ entryId: id, ...mark }) => ({
      ...mark,
      entry: { id, name: requireRow(store, id).name },
    }));
  return { total: sum(buckets), marks, range, buckets };
}

export function recordExtremes(store: Store): (number | undefined)[] {
  return Object.values(SOURCES).flatMap(({ rows, at }) =>
    ['ASC', 'DESC'].map((order) =>
      store.value<number>(`SELECT ${at} FROM ${rows} ORDER BY ${at} ${order} LIMIT 1`),
    ),
  );
}

/** The least range that holds today and each of the times. */
export function extentOf(store: Store, times: (number | undefined)[]): Range {
  const known = [campaignNow(store), ...times.filter((at) => at !== undefined)];
  return { from: Math.min(...known), to: Math.max(...known) + 1 };
}
