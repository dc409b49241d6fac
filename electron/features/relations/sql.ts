import type { Edge } from '#shared/features/relations/commands.ts';

/** A named parameter that holds a JSON array, for `IN`. */
export const listed = (name: string): string => `(SELECT value FROM json_each(@${name}))`;

/**
 * The relations `r` of the entries that pass `test`, whichever way they run: `r.near` is that
 * entry, and `e` the entry at the other end.
 */
export const relationsAround = (test: string): string => `(
    SELECT *, entry_id AS near, other_id AS far FROM relations WHERE entry_id ${test}
    UNION ALL SELECT *, other_id, entry_id FROM relations WHERE other_id ${test}
  ) r CROSS JOIN entries e ON e.id = r.far`;

export const KEY_COLUMNS = 'r.entry_id AS entryId, r.type, r.other_id AS otherId';
export const EDGE_COLUMNS = `${KEY_COLUMNS}, r.mutual, r.attitude, r.visibility`;

/** SQLite has no booleans. */
export type Stored<Row extends Edge> = Omit<Row, 'mutual'> & { mutual: number };

export function withMutual<Row extends { mutual: number }>(
  row: Row,
): Omit<Row, 'mutual'> & { mutual: boolean } {
  return { ...row, mutual: row.mutual === 1 };
}

/** The unary plus keeps SQLite from trying every pair of the listed entries. */
export const AMONG_LISTED = `r.entry_id IN ${listed('ids')} AND +r.other_id IN ${listed('ids')}`;
