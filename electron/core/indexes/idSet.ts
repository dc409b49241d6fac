import type { Store } from '../file/store.ts';

/**
 * A set of entry ids as one byte for each id. SQL tests a row against it with `IS_MEMBER`, in a
 * fraction of the time that SQLite needs to build the temporary index behind `IN (SELECT …)`.
 */
export interface IdSet {
  bytes: Uint8Array;
  size: number;
}

export const IS_MEMBER = "substr(?, entry_id + 1, 1) = x'01'";

/** The ids in the column `entry_id` of a query, as far as they are also `within` another set. */
export function selectIds(store: Store, sql: string, parameters: unknown[], within?: IdSet): IdSet {
  const ids: number[] = JSON.parse(
    store.value<string>(`SELECT json_group_array(entry_id) FROM (${sql})`, ...parameters) ?? '[]',
  );
  const set = {
    bytes: new Uint8Array(ids.reduce((last, id) => Math.max(last, id), 0) + 1),
    size: 0,
  };
  for (const id of ids) {
    if (set.bytes[id] || (within && !within.bytes[id])) continue;
    set.bytes[id] = 1;
    set.size += 1;
  }
  return set;
}
