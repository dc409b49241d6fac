import { kindsIn, type List, subjectOf } from '#shared/model/kinds.ts';
import type { Column } from '#shared/model/list.ts';
import { sheetType } from '#shared/rules/loadedSystems.ts';
import type { Store } from '#electron/core/file/store.ts';
import { PLOT_COLUMNS } from '#electron/features/plots/index.ts';
import { systemsOn } from '#electron/core/settings/systems.ts';

const group = 'Entry';

export const ENTRY_COLUMNS: Column[] = [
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

const inSystem = (system: string, column: Column): Column => ({
  ...column,
  key: `${system}.${column.key}`,
});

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
    // A game session or a creature is seldom anywhere, and the other columns need the room.
    if ((list === 'sessions' && column.type === 'entry') || list === 'bestiary')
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
      const isUsed = inUse.includes(column.key);
      // A bestiary is searched by its numbers, and seldom has those of every system that is on.
      if (list === 'bestiary' && column.standard)
        return { ...column, standard: isUsed, quickFilter: isUsed };
      // A filter with nothing to choose from is only in the way.
      return column.quickFilter && !isUsed ? { ...column, quickFilter: false } : column;
    }),
    ...inUse
      .filter((key) => !knownKeys.has(key))
      .flatMap((key) => extraColumn(list, key, systems) ?? []),
  ];
}
