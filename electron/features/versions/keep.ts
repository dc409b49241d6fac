import type { Store } from '#electron/core/file/store.ts';
import { versionsTable } from './tables.ts';

const [HOUR, DAY] = [3_600_000, 86_400_000];
/** Deleting this much at once keeps a version even in the middle of a run of typing. */
const LARGE_DELETION = 40;
const MAX_RECENT = 100;

/** Of the versions younger than `age`, one in each `period` stays. */
const THINNING = [
  { age: HOUR, period: 0 },
  { age: DAY, period: HOUR },
  { age: 90 * DAY, period: DAY },
  { age: Infinity, period: 30 * DAY },
];

/** Deletes the versions of an entry that `THINNING` does not keep. */
function thin(store: Store, entryId: number, now: number): void {
  const seen = new Set<string>();
  const versions = store.rows<{ id: number; at: number }>(
    'SELECT id, at FROM versions WHERE entry_id = +? ORDER BY id DESC',
    entryId,
  );
  for (const [index, { id, at }] of versions.entries()) {
    const period =
      THINNING.find(({ age }) => now - at < age)?.period || (index < MAX_RECENT ? 0 : HOUR);
    const slot = period === 0 ? `${id}` : `${period} ${Math.floor(at / period)}`;
    if (seen.has(slot)) store.delete(versionsTable, id);
    seen.add(slot);
  }
}

/** When a write deletes entries, drops the versions of earlier ones that no undo can bring back. */
function forgetDeleted(store: Store): void {
  const deletes = store.value(
    `SELECT 1 FROM touched WHERE table_name = 'entries' AND key ->> 0 NOT IN (SELECT id FROM entries)`,
  );
  if (!deletes) return;
  store.run(
    `DELETE FROM versions WHERE entry_id NOT IN (SELECT id FROM entries) AND entry_id NOT IN (
       SELECT key ->> 0 FROM changes WHERE table_name = 'entries'
       UNION ALL SELECT key ->> 0 FROM touched WHERE table_name = 'entries')`,
  );
}

/** Keeps the texts that the present write replaced. Versions are outside the journal, so they outlive undo. */
export function keepVersions(store: Store, now: number, continuesRun: boolean): void {
  forgetDeleted(store);
  const replaced = store.rows<{ entryId: number; text: string }>(
    `SELECT t.entry_id AS entryId, t.image ->> 'text' AS text
     FROM touched t JOIN entries e ON e.id = t.entry_id LEFT JOIN bodies b ON b.entry_id = t.entry_id
     WHERE t.table_name = 'bodies' AND t.image IS NOT NULL
     AND length(t.image ->> 'text') - ifnull(length(b.text), 0) >= ?`,
    continuesRun ? LARGE_DELETION : -Infinity,
  );
  for (const { entryId, text } of replaced) {
    if (
      text ===
      store.value('SELECT text FROM versions WHERE entry_id = +? ORDER BY id DESC LIMIT 1', entryId)
    )
      continue;
    store.insert(versionsTable, { entry_id: entryId, at: now, text });
    thin(store, entryId, now);
  }
}
