import { KIND_IDS, KINDS } from '#shared/model/kinds.ts';
import { sheetType, systemIds } from '#shared/rules/loadedSystems.ts';
import type { SheetType } from '#shared/rules/system.ts';
import { type EntryRow, sheetsOf } from '../entries/read.ts';
import type { Store } from '../file/store.ts';

interface IndexedSheet {
  system: string;
  type: SheetType | undefined;
  data: unknown;
}

/** An entry's sheets as lists and the audit see them: without their transient state. */
export function indexedSheets(store: Store, row: EntryRow): IndexedSheet[] {
  const { subject } = KINDS[row.kind];
  return Object.entries(subject ? sheetsOf(store, row.id) : {}).map(([system, data]) => {
    const type = sheetType(system, subject);
    for (const key of type?.transient ?? []) Reflect.set(data as object, key, undefined);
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
  const lasting = (sheet: string): string =>
    `json_patch(${sheet}, coalesce(@patches -> (s.system || ' ' || e.kind), '{}'))`;
  return store.values(
    `SELECT t.entry_id FROM touched t
     LEFT JOIN sheets s ON s.entry_id = t.entry_id AND s.system = t.key ->> 1
     LEFT JOIN entries e ON e.id = t.entry_id
     WHERE t.table_name = 'sheets' AND (t.image IS NULL OR s.data IS NULL
       OR ${lasting("t.image ->> 'data'")} != ${lasting('s.data')})`,
    { patches: withoutTransient() },
  );
}
