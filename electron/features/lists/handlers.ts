import { sortBy } from 'es-toolkit';
import type { CellValue, Choice, ListPage } from '#shared/model/list.ts';
import { sortKey } from '#shared/text/fold.ts';
import { requireRow } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { done, type Handlers } from '#electron/core/handler.ts';
import { flatten, sortValue } from '#electron/core/indexes/values.ts';
import { columnsOf, ENTRY_COLUMNS } from './columns.ts';
import { Selection } from './selection.ts';
import { viewsTable } from './tables.ts';

const MAX_CHOICES = 1000;

const pointsAtEntries = (key: string): boolean =>
  ENTRY_COLUMNS.some((column) => column.key === key && column.type === 'entry');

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

export const listHandlers: Handlers<'table.' | 'view.'> = {
  'table.page'({ store }, { query, columns, offset, limit }) {
    const selection = new Selection(store, query);
    const names: ListPage['names'] = {};
    const pointers = columns.filter(pointsAtEntries);
    const rows = selection.ids(offset, limit).map((id) => {
      const { kind, name } = requireRow(store, id);
      const all = columns.length > 0 ? cellsOfEntry(store, id) : undefined;
      for (const other of pointers.flatMap((key) => all?.get(key) ?? [])) {
        names[Number(other)] ??= requireRow(store, Number(other)).name;
      }
      return {
        id,
        kind,
        name,
        cells: Object.fromEntries(columns.map((key) => [key, all?.get(key)])),
        overridden: [all?.get('overridden') ?? []].flat().map(String),
      };
    });
    return { total: selection.total(), rows, names };
  },

  'table.ids': ({ store }, { query }) => new Selection(store, query).ids(),
  'table.columns': ({ store }, { list }) => columnsOf(store, list),

  'table.choices'({ store }, { list, key }) {
    const choices = new Selection(store, { list })
      .countsBy(key, MAX_CHOICES)
      .map(({ value, count, entryId }): Choice => {
        if (pointsAtEntries(key))
          return { value, count, label: requireRow(store, Number(value)).name };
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
