import type { Store } from '#electron/core/file/store.ts';

/**
 * The SQL condition under which the open decision `n` still applies. It is worked out on each read,
 * so a decision comes back when what answered it is undone. A sheet holds a patch's values if the
 * patch changes nothing.
 */
const STILL_APPLIES = `CASE
  WHEN n.applies_while ->> 'eventWithin' NOT NULL THEN EXISTS (
    SELECT 1 FROM events WHERE repeat = 'never'
    AND at >= n.at AND at < n.at + (n.applies_while ->> 'eventWithin'))
  WHEN EXISTS (SELECT 1 FROM entries WHERE id = n.about_id AND trashed_at NOT NULL) THEN FALSE
  ELSE n.applies_while IS NULL OR EXISTS (
    SELECT 1 FROM sheets WHERE entry_id = n.about_id AND system = n.applies_while ->> 'system'
    AND json_patch(data, n.applies_while -> 'sheet') = json(data))
END`;

/** Both are SQL over `report_notes n`. */
export const IS_OPEN = `n.decision = 'open' AND ${STILL_APPLIES}`;
export const DECISION = `iif(n.decision = 'open' AND NOT ${STILL_APPLIES}, 'lapsed', n.decision)`;

/** Settles older decisions that this report raises anew, or both would be open at once. */
export function settleEarlier(store: Store, reportId: number): void {
  store.run(
    `UPDATE report_notes SET decision = 'settled'
     WHERE decision = 'open' AND report_id < @reportId AND (about_id, applies_while) IN (
       SELECT about_id, applies_while FROM report_notes
       WHERE report_id = @reportId AND applies_while ->> 'system' NOT NULL)`,
    { reportId },
  );
}
