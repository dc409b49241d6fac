import { KIND_IDS, KINDS } from '#shared/model/kinds.ts';
import { sheetType, systemIds } from '#shared/rules/loadedSystems.ts';
import type { SheetType } from '#shared/rules/system.ts';
import type { EntryRow } from '../entries/read.ts';
import type { Store } from '../file/store.ts';
import type { StoredEntry } from './storedEntry.ts';

interface IndexedSheet {
  system: string;
  type: SheetType | undefined;
  data: unknown;
}

/** An entry's sheets as lists and the audit see them: without their transient state. */
export function indexedSheets(row: EntryRow, entry: StoredEntry): IndexedSheet[] {
  const { subject } = KINDS[row.kind];
  return (subject ? entry.sheets : []).map(({ system, data: whole }) => {
    const type = sheetType(system, subject);
    const data: Record<string, unknown> = { ...whole };
    for (const key of type?.transient ?? []) data[key] = undefined;
    return { system, type, data };
  });
}

/** By "system kind", a merge patch that takes the transient state out of a sheet. */
const withoutTransient = (): string =>
  JSON.stringify(
    Object.fromEntries(
      systemIds().flatMap((id) =>
        KIND_IDS.flatMap((kind) => {
          const keys = sheetType(id, KINDS[kind].subject)?.transient;
          return keys
            ? [[`${id} ${kind}`, Object.fromEntries(keys.map((key) => [key, null]))]]
            : [];
        }),
      ),
    ),
  );

/** The entries whose `indexedSheets` the present write may have changed. */
export function indexedSheetsChanged(store: Store): number[] {
  const lasting = (sheet: string): string => `jsonb_patch(${sheet}, ifnull(p.patch, '{}'))`;
  return store.values(
    `WITH patches AS MATERIALIZED (SELECT key, jsonb(value) AS patch FROM json_each(@patches))
     SELECT t.entry_id FROM touched t
     LEFT JOIN sheets s ON s.entry_id = t.entry_id AND s.system = t.key ->> 1
     LEFT JOIN entries e ON e.id = t.entry_id
     LEFT JOIN patches p ON p.key = s.system || ' ' || e.kind
     WHERE t.table_name = 'sheets' AND (t.image IS NULL OR s.data IS NULL
       OR ${lasting("t.image ->> 'data'")} != ${lasting('s.data')})`,
    { patches: withoutTransient() },
  );
}
