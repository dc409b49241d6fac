import { sortBy } from 'es-toolkit';
import { weakMemoize } from '#shared/weakMemoize.ts';
import { type Kind, KIND_IDS, KINDS } from '#shared/model/kinds.ts';
import { allSystems, sheetType } from '#shared/rules/loadedSystems.ts';
import type { RuleSystem } from '#shared/rules/system.ts';
import { LISTED, type Store } from '../file/store.ts';
import { entriesChanged, keysTouched } from '../journal/touched.ts';
import { systemIdsOn } from '../settings/systems.ts';
import type { StoredEntry } from './storedEntry.ts';

interface StoredSheet {
  system: string;
  kind: Kind;
  data: string | null;
}

const holdsText = (system: string, kind: Kind): boolean =>
  sheetType(system, KINDS[kind].subject)?.text !== undefined;

/** Each is "system kind". Most sheets hold no text, and so are never read for it. */
const withText = weakMemoize((systems: RuleSystem[]) =>
  JSON.stringify(
    systems.flatMap(({ id }) =>
      KIND_IDS.filter((kind) => holdsText(id, kind)).map((kind) => `${id} ${kind}`),
    ),
  ),
);

function textIn({ system, kind, data }: StoredSheet): string {
  if (data === null) return '';
  const lines = sheetType(system, KINDS[kind].subject)?.text?.(JSON.parse(data)) ?? [];
  return lines.filter(Boolean).join('\n');
}

/** What is written on an entry's sheets, leaving out the systems that are off. */
export function sheetTexts(entry: StoredEntry): string[] {
  const kind = entry.row?.kind;
  if (!kind) return [];
  const holding = entry.sheetRows.filter(
    ({ system }) => holdsText(system, kind) && systemIdsOn(entry.store).includes(system),
  );
  return sortBy(holding, ['system'])
    .map((sheet) => textIn({ ...sheet, kind }))
    .filter(Boolean);
}

/** The entries whose `sheetTexts` the present write changed, by an edit or by a switch. */
export function sheetTextChanged(store: Store): number[] {
  const retyped = new Set(entriesChanged(store, 'kind'));
  const touched = store.stream<StoredSheet & { id: number; earlier: string | null }>(
    `SELECT e.id, t.key ->> 1 AS system, kind, s.data, t.image ->> 'data' AS earlier
       FROM touched t JOIN entries e ON e.id = t.entry_id
       LEFT JOIN sheets s ON s.entry_id = e.id AND s.system = t.key ->> 1
       WHERE t.table_name = 'sheets' AND (t.key ->> 1) || ' ' || kind IN ${LISTED}`,
    withText(allSystems()),
  );
  const edited = [];
  for (const sheet of touched)
    // The earlier sheet of an entry that has changed its kind may be of another type.
    if (retyped.has(sheet.id) || textIn(sheet) !== textIn({ ...sheet, data: sheet.earlier }))
      edited.push(sheet.id);
  const switched = keysTouched<[string]>(store, 'rule_systems').flatMap(([system]) =>
    store
      .rows<StoredSheet & { id: number }>(
        `SELECT e.id, system, kind, data FROM sheets JOIN entries e ON e.id = entry_id
         WHERE system = ? AND system || ' ' || kind IN ${LISTED}`,
        system,
        withText(allSystems()),
      )
      .filter(textIn),
  );
  return [...edited, ...switched.map(({ id }) => id)];
}
