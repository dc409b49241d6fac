export const DEFERRED = 'DEFERRABLE INITIALLY DEFERRED';
export const VISIBILITY =
  "visibility TEXT NOT NULL DEFAULT 'hidden' CHECK (visibility IN ('hidden', 'players'))";

/** One feature's tables in the first format. */
export interface FeatureSchema {
  sql: string;
  /** Columns whose Markdown counts as text of the row's `entry_id`, for search and backlinks. */
  texts?: { table: string; column: string }[];
}
