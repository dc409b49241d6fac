import { sortBy } from 'es-toolkit';
import type { CellValue, Choice, ListPage } from '#shared/model/list.ts';
import { sortKey } from '#shared/text/fold.ts';
import { folderPath, folderTrail } from '#electron/core/entries/folders.ts';
import { requireRow } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { done, type Handlers } from '#electron/core/handler.ts';
import { sortValue } from '#electron/core/indexes/valueRows.ts';
import { flatten } from '#electron/core/indexes/values.ts';
import { columnsOf, entryLabel, pointsAtEntries } from './columns.ts';
import { Selection } from './selection.ts';
import { viewsTable } from './tables.ts';

const MAX_CHOICES = 1000;

function cellsOfEntry(store: Store, id: number): Map<string, CellValue> {
  const cells = new Map<string, CellValue>();
  for (const summary of store.values<string>(
    'SELECT summary FROM index_summaries WHERE entry_id = ?',
    id,
  )) {
    flatten(JSON.parse(summary), '', cells);
  }
  return cells;
}

/** A folder counts what its subfolders hold, as its filter does. Past the limit, the deepest are left out. */
function folderChoices(store: Store, selection: Selection): Choice[] {
  const choices = new Map<number, Choice>();
  for (const { value, count } of selection.countsBy('folder'))
    for (const { id } of folderTrail(store, Number(value))) {
      const choice = choices.get(id) ?? { value: id, label: folderPath(store, id), count: 0 };
      choices.set(id, { ...choice, count: choice.count + count });
    }
  const shallowFirst = sortBy([...choices.values()], [({ label }) => label.split('/').length]);
  return sortBy(shallowFirst.slice(0, MAX_CHOICES), [({ label }) => sortKey(label)]);
}

export const listHandlers: Handlers<'table.' | 'view.'> = {
  'table.page'({ store }, { query, columns, offset, limit }) {
    const selection = new Selection(store, query);
    const names: ListPage['names'] = {};
    const pointers = columns.filter((key) => pointsAtEntries(query.list, key));
    const rows = selection.ids(offset, limit).map((id) => {
      const { kind, name, picture } = requireRow(store, id);
      const all = columns.length > 0 ? cellsOfEntry(store, id) : undefined;
      if (all?.has('folder')) all.set('folder', folderPath(store, Number(all.get('folder'))));
      for (const other of pointers.flatMap((key) => all?.get(key) ?? [])) {
        names[Number(other)] ??= entryLabel(store, Number(other));
      }
      return {
        id,
        kind,
        name,
        picture: picture ?? undefined,
        cells: Object.fromEntries(columns.map((key) => [key, all?.get(key)])),
        overridden: [all?.get('overridden') ?? []].flat().map(String),
      };
    });
    return { total: selection.total(), rows, names };
  },

  'table.ids': ({ store }, { query }) => new Selection(store, query).ids(),
  'table.columns': ({ store }, { list }) => columnsOf(store, list),

  'table.choices'({ store }, { list, key }) {
    const selection = new Selection(store, { list });
    if (key === 'folder') return folderChoices(store, selection);
    const choices = selection
      .countsBy(key, MAX_CHOICES)
      .map(({ value, count, entryId }): Choice => {
        if (pointsAtEntries(list, key))
          return { value, count, label: entryLabel(store, Number(value)) };
        // The index holds the folded spelling; an entry that has the value holds the typed one.
        const typed =
          [cellsOfEntry(store, entryId).get(key) ?? []]
            .flat()
            .find((item) => sortValue(item) === value) ?? value;
        return { value: typed, count, label: String(typed) };
      });
    return sortBy(choices, [({ label }) => sortKey(label)]);
  },

  'view.list': ({ store }) =>
    store
      .all(viewsTable, {}, 'sort_key(name)')
      .map(({ name, layout }) => ({ name, layout: JSON.parse(layout) })),

  'view.save'({ store }, { name, layout }) {
    store.upsert(viewsTable, { list: layout.query.list, name, layout: JSON.stringify(layout) });
    return done(`Save the view ${name}`);
  },

  'view.remove'({ store }, { list, name }) {
    store.delete(viewsTable, { list, name });
    return done(`Remove the view ${name}`);
  },
};
