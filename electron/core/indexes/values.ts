// `index_summaries` has each part of what lists show of an entry, as JSON.
import { mapValues } from 'es-toolkit';
import { KINDS, type List } from '#shared/model/kinds.ts';
import type { CellValue, Values } from '#shared/model/list.ts';
import type { Store } from '../file/store.ts';
import type { Context } from '../handler.ts';
import { eachEntry, IN_RANGE, inOrder, type StoredEntry } from './storedEntry.ts';
import { type SummaryPart, SUMMARY_PARTS, type Summarise } from './summaries.ts';
import { isNested, ValueRows } from './valueRows.ts';

const ENTRIES_IN_MEMORY = 10_000;

interface Summary {
  list: List;
  summary: string;
}

const SELECT_PART = mapValues(
  SUMMARY_PARTS,
  (_, part) =>
    `SELECT entry_id, list, summary FROM index_summaries WHERE entry_id ${IN_RANGE} AND part = '${part}'`,
);

/** Nested values under dotted keys. */
export function flatten(
  values: Values,
  prefix = '',
  cells = new Map<string, CellValue>(),
): Map<string, CellValue> {
  for (const key in values) {
    const value = values[key];
    if (isNested(value)) flatten(value, `${prefix}${key}.`, cells);
    else if (value !== undefined) cells.set(prefix + key, value);
  }
  return cells;
}

/** Undefined for an entry that no list shows, and for one with nothing to show. */
function summaryOf(
  entry: StoredEntry,
  summarise: Summarise,
): (Summary & { values: Values }) | undefined {
  const { row } = entry;
  if (!row) return undefined;
  const values = summarise(row, entry);
  const summary = JSON.stringify(values);
  return summary === '{}' ? undefined : { list: KINDS[row.kind].list, summary, values };
}

const isSame = (a: Summary | undefined, b: Summary | undefined): boolean =>
  a?.list === b?.list && a?.summary === b?.summary;

/** Takes the entries of which each part may be out of date, and stores what differs. */
export function refreshValues(
  context: Context,
  stale: Partial<Record<SummaryPart, number[]>>,
  alongsideSheets: ((entry: StoredEntry) => void)[] = [],
): void {
  const { store } = context;
  const parts = (Object.entries(stale) as [SummaryPart, number[]][])
    .filter(([, ids]) => ids.length > 0)
    .map(([part, ids]) => ({ part, ids: new Set(ids), summarise: SUMMARY_PARTS[part](context) }));
  const [removed, added] = [new ValueRows(), new ValueRows()];

  function refresh(entry: StoredEntry, part: SummaryPart, summarise: Summarise): void {
    const { id } = entry;
    const [before] = entry.select<Summary>(SELECT_PART[part]);
    const after = summaryOf(entry, summarise);
    if (isSame(before, after)) return;
    const former: Values | undefined = before && JSON.parse(before.summary);
    const sameList = before?.list === after?.list;
    if (before && former)
      removed.add(id, before.list, former, sameList ? after?.values : undefined);
    if (!after)
      return store.run('DELETE FROM index_summaries WHERE entry_id = ? AND part = ?', id, part);
    added.add(id, after.list, after.values, sameList ? former : undefined);
    store.run(
      'INSERT INTO index_summaries VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET list = excluded.list, summary = excluded.summary',
      id,
      part,
      after.list,
      after.summary,
    );
  }
  function write(): void {
    removed.deleteFrom(store);
    added.insertInto(store);
  }

  eachEntry(context, 'Updating tables', inOrder(...Object.values(stale)), (entry, index) => {
    if (index % ENTRIES_IN_MEMORY === 0) write();
    for (const { part, ids, summarise } of parts) {
      if (!ids.has(entry.id)) continue;
      refresh(entry, part, summarise);
      if (part === 'sheets') for (const visit of alongsideSheets) visit(entry);
    }
  });
  write();
}

export function valuesAreSound(context: Context, ids: number[]): boolean {
  const parts = Object.entries(mapValues(SUMMARY_PARTS, (start) => start(context)));
  const rows = new ValueRows();
  let [sound, count] = [true, 0];
  eachEntry(context, 'Checking the tables', ids, (entry) => {
    for (const [part, summarise] of parts) {
      const expected = summaryOf(entry, summarise);
      sound &&= isSame(expected, entry.select<Summary>(SELECT_PART[part as SummaryPart])[0]);
      if (!expected) continue;
      count += 1;
      rows.add(entry.id, expected.list, expected.values);
    }
  });
  const { store } = context;
  return sound && store.count('index_summaries') === count && rows.areAllOf(store);
}

/** What lists show of one part of an entry, such as its `sheets`. */
export function indexedSummary(store: Store, id: number, part: string): Values {
  const sql = 'SELECT summary FROM index_summaries WHERE entry_id = ? AND part = ?';
  return JSON.parse(store.value(sql, id, part) ?? '{}');
}
