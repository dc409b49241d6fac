import { kindsIn, type List, subjectOf } from '#shared/model/kinds.ts';
import type { Column } from '#shared/model/list.ts';
import { sheetType } from '#shared/rules/loadedSystems.ts';
import { findRef } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { PLOT_COLUMNS } from '#electron/features/plots/index.ts';
import { systemsOn } from '#electron/core/settings/systems.ts';

const group = 'Entry';

const ENTRY_COLUMNS: Column[] = [
  { key: 'name', label: 'Name', group, type: 'text' },
  { key: 'kind', label: 'Kind', group, type: 'text' },
  { key: 'realm', label: 'Realm', group, type: 'entry', standard: true, quickFilter: true },
  { key: 'place', label: 'Where', title: 'The place or holder', group, type: 'entry' },
  {
    key: 'factions',
    label: 'Faction',
    group,
    type: 'entry',
    many: true,
    standard: true,
    quickFilter: true,
  },
  { key: 'groups', label: 'Group', group, type: 'entry', many: true },
  {
    key: 'tags',
    label: 'Tags',
    group,
    type: 'text',
    many: true,
    standard: true,
    quickFilter: true,
  },
  { key: 'age', label: 'Age', group, type: 'age', standard: true },
  { key: 'origin', label: 'Birth realm', group, type: 'entry' },
  // The index holds the folder's id, so that renaming or moving a folder rewrites nothing.
  { key: 'folder', label: 'Folder', group, type: 'text' },
  { key: 'visibility', label: 'Visibility', group, type: 'text' },
];

const CHARACTER_KEYS = new Set(['factions', 'groups', 'age', 'origin']);

/** These are filled in from their cells, so they are on show even while they are empty. */
const EDITED_KEYS = new Set(['realm', 'place', 'tags']);
const SELDOM_ANYWHERE = new Set<List>(['sessions', 'bestiary', 'spells', 'boards', 'tables']);

const inSystem = (system: string, column: Column): Column => ({
  ...column,
  key: `${system}.${column.key}`,
});

/** An entry's own column, or one that a rule system declares. */
export function findColumn(list: List, key: string): Column | undefined {
  const [system = '', ...rest] = key.split('.');
  if (rest.length === 0) return ENTRY_COLUMNS.find((column) => column.key === key);
  return sheetType(system, subjectOf(list))?.columns?.find(
    (column) => column.key === rest.join('.'),
  );
}

export const pointsAtEntries = (list: List, key: string): boolean =>
  findColumn(list, key)?.type === 'entry';

/** A sheet's link outlives the entry that it leads to. */
export const entryLabel = (store: Store, id: number): string =>
  findRef(store, id)?.name ?? 'a deleted entry';

/** A column that exists because some entry holds such a value: a free field, or a skill of the user's. */
function extraColumn(list: List, key: string, systems: string[]): Column | undefined {
  const [prefix = '', ...parts] = key.split('.');
  const rest = parts.join('.');
  if (prefix === 'field') return { key, label: rest, group: 'Fields', type: 'text' };
  if (!systems.includes(prefix)) return undefined;
  const column = sheetType(prefix, subjectOf(list))?.extraColumn?.(rest);
  return column && inSystem(prefix, column);
}

function entryColumns(list: List): Column[] {
  if (list === 'roster') return ENTRY_COLUMNS;
  // With no sheet to show, there is room for the kind and the place.
  return ENTRY_COLUMNS.filter(({ key }) => !CHARACTER_KEYS.has(key)).map((column) => {
    if (SELDOM_ANYWHERE.has(list) && column.type === 'entry')
      return { ...column, standard: false, quickFilter: false };
    if (column.key === 'kind' && list === 'custom')
      return { ...column, standard: true, quickFilter: true };
    return column.key === 'place' || (column.key === 'kind' && kindsIn(list).length > 1)
      ? { ...column, standard: true }
      : column;
  });
}

export function columnsOf(store: Store, list: List): Column[] {
  const systems = systemsOn(store).map(({ id }) => id);
  const known = [
    // What is a list's own comes straight after the name.
    ...entryColumns(list).toSpliced(1, 0, ...(PLOT_COLUMNS[list] ?? [])),
    ...systems.flatMap(
      (id) => sheetType(id, subjectOf(list))?.columns?.map((column) => inSystem(id, column)) ?? [],
    ),
  ];
  const knownKeys = new Set(known.map(({ key }) => key));
  const inUse = store.values<string>(
    'SELECT key FROM index_keys k WHERE list = ? AND EXISTS (SELECT 1 FROM index_values WHERE key_id = k.id) ORDER BY key',
    list,
  );
  return [
    ...known.map((column) => {
      // An empty column, or a filter with nothing to choose from, is only in the way.
      if (!inUse.includes(column.key))
        return {
          ...column,
          standard: column.standard && EDITED_KEYS.has(column.key),
          quickFilter: false,
        };
      // A bestiary is searched by its numbers.
      return list === 'bestiary' && column.standard ? { ...column, quickFilter: true } : column;
    }),
    ...inUse
      .filter((key) => !knownKeys.has(key))
      .flatMap((key) => extraColumn(list, key, systems) ?? []),
  ];
}
