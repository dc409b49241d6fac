// The sheets whose values in lists follow from other entries: from held items, or from the realm.
import { ownSystems } from '#shared/rules/loadedSystems.ts';
import { LISTED, type Store } from '../file/store.ts';
import { entriesChanged, ownersTouched } from '../journal/touched.ts';

const systemsReading = (part: 'held' | 'realm'): string[] =>
  ownSystems()
    .filter(({ sheets }) => Object.values(sheets).some(({ reads }) => reads?.[part]))
    .map(({ id }) => id);

const HAS_SHEET = `EXISTS (SELECT 1 FROM sheets WHERE entry_id = found.id AND system IN ${LISTED})`;

/** Whoever holds one of these items, or held it before the present write, however deep in bags. */
function holders(store: Store, ids: number[], systems: string[]): number[] {
  return store.values(
    `WITH RECURSIVE found (id) AS (
       SELECT place_id FROM entries WHERE id IN ${LISTED} AND +kind = 'item'
       UNION SELECT image ->> 'place_id' FROM touched
         WHERE table_name = 'entries' AND image ->> 'kind' = 'item'
       UNION SELECT e.place_id FROM found JOIN entries e ON e.id = found.id AND +e.kind = 'item'
     )
     SELECT id FROM found WHERE ${HAS_SHEET}`,
    JSON.stringify(ids),
    JSON.stringify(systems),
  );
}

/** These entries, and all that stands in them. */
function within(store: Store, ids: number[], systems: string[]): number[] {
  return store.values(
    `WITH RECURSIVE found (id) AS (
       SELECT value FROM json_each(?)
       UNION SELECT e.id FROM found JOIN entries e ON e.place_id = found.id
     )
     SELECT id FROM found WHERE ${HAS_SHEET}`,
    JSON.stringify(ids),
    JSON.stringify(systems),
  );
}

/** The realms among the edited entries, and those whose ledger the clock has moved across a line of. */
function changedRealms(store: Store, edited: number[]): number[] {
  return store.values(
    `SELECT id FROM entries WHERE id IN ${LISTED} AND +kind = 'realm'
     UNION SELECT l.entry_id FROM touched t CROSS JOIN campaign c CROSS JOIN levels l
     WHERE t.table_name = 'campaign' AND (l.at <= c.now) != (l.at <= t.image ->> 'now')`,
    JSON.stringify(edited),
  );
}

/** Takes the entries whose own sheets the present write has changed. */
export function readersOfSurroundings(store: Store, edited: number[]): number[] {
  const [ofItems, ofRealms] = [systemsReading('held'), systemsReading('realm')];
  if (ofItems.length + ofRealms.length === 0) return [];
  const moved = entriesChanged(store, 'place_id', 'trashed_at', 'kind');
  const found = ofItems.length > 0 ? holders(store, [...edited, ...moved], ofItems) : [];
  if (ofRealms.length === 0) return found;
  const roots = [...moved, ...changedRealms(store, edited), ...ownersTouched(store, 'levels')];
  return [...found, ...within(store, roots, ofRealms)];
}
