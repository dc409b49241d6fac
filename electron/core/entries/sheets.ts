import { uniq } from 'es-toolkit';
import type { Details } from '#shared/model/entry.ts';
import { type Kind, KINDS } from '#shared/model/kinds.ts';
import { leafPaths } from '#shared/model/patch.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { sheetType, systemsWithIds } from '#shared/rules/loadedSystems.ts';
import type { SheetType, RuleSystem } from '#shared/rules/system.ts';
import type { Store } from '../file/store.ts';
import { assertFresh, done, type Handlers } from '../handler.ts';
import { loadCharts } from '../settings/charts.ts';
import { describeAll, type EntryRow, readEntry, requireRows, sheetsOf } from './read.ts';
import { systemIdsOn } from '../settings/systems.ts';
import { compiled } from './sheetData.ts';
import { surroundingsOf } from './surroundings.ts';

export function requireSheetType(system: string, entry: { kind: Kind; name: string }): SheetType {
  const type = sheetType(system, KINDS[entry.kind].subject);
  if (!type) throw new Refusal(`${entry.name} has no sheet for a rule system named "${system}".`);
  return type;
}

/** The name of the user's own kind that an entry has, if it has one. */
export function ownKindOf(store: Store, kind: Kind, details?: Details): string | undefined {
  if (kind !== 'custom') return undefined;
  return store.value('SELECT name FROM templates WHERE id = ?', details?.kindId ?? null);
}

/** What the first edit of a sheet starts from. A kind of the user's own may have a sheet of its own. */
function blank(store: Store, { kind, details }: EntryRow, type: SheetType): string {
  const ownKind = ownKindOf(store, kind, JSON.parse(details));
  return JSON.stringify((ownKind && type.atCreation?.({ ownKind })) || {});
}

/** As JSON. */
export const storedSheet = (store: Store, id: number, system: string): string | undefined =>
  store.value('SELECT data FROM sheets WHERE entry_id = ? AND system = ?', id, system);

export function writeSheet(store: Store, id: number, system: string, data: unknown): void {
  // Not `upsert`, which sets the key too and so writes its index again.
  store.run(
    'INSERT INTO sheets (entry_id, system, data) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET data = excluded.data',
    id,
    system,
    JSON.stringify(data),
  );
}

export interface ActiveSheet {
  system: RuleSystem;
  type: SheetType;
  data: unknown;
}

/** The sheets of an entry whose rule systems are on. */
export function activeSheets(store: Store, entry: { id: number; kind: Kind }): ActiveSheet[] {
  const { subject } = KINDS[entry.kind];
  if (!subject) return [];
  const sheets = sheetsOf(store, entry.id);
  // Only the systems of its own sheets have to be loaded.
  return systemsWithIds(systemIdsOn(store).filter((id) => id in sheets)).flatMap((system) => {
    const [type, data] = [system.sheets[subject], sheets[system.id]];
    return type && data ? { system, type, data } : [];
  });
}

export const sheetHandlers: Handlers<'sheet.'> = {
  'sheet.update'({ store, each }, { ids, system, patch, base }) {
    const rows = requireRows(store, ids);
    let parts: string[] = [];
    each('Changing sheets', rows, (row, index) => {
      const type = requireSheetType(system, row);
      const stored = storedSheet(store, row.id, system);
      if (base) assertFresh(type.schema.parse(JSON.parse(stored ?? '{}')), base);
      const edited = parseOrRefuse(
        compiled(type.schema),
        store.patched(stored ?? blank(store, row, type), patch),
      );
      type.checkEdit?.(patch, edited);
      writeSheet(store, row.id, system, edited);
      if (index === 0) parts = uniq(leafPaths(patch).map((path) => type.describe(path)));
    });
    return done(
      `Change ${parts.length > 2 ? 'the sheet' : parts.join(' and ')} of ${describeAll(rows)}`,
    );
  },

  'sheet.figures'({ store }, { id, system }) {
    const entry = readEntry(store, id);
    const type = requireSheetType(system, entry);
    const surroundings = surroundingsOf(store, loadCharts(store))(id, system);
    return type.figures?.(type.schema.parse(entry.sheets[system] ?? {}), surroundings) ?? {};
  },
};
