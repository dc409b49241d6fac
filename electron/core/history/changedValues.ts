import { isEqual, isPlainObject, union } from 'es-toolkit';
import type { ChangedValue } from '#shared/contract/campaign.ts';
import type { Output } from '#shared/contract/index.ts';
import { sameOnceResolved } from '#shared/markdown/resolved.ts';
import { withLinkNames } from '../entries/linkNames.ts';
import type { Store } from '../file/store.ts';
import type { Context } from '../handler.ts';
import type { Change } from '../journal/journal.ts';
import { toRow } from './revert.ts';

const MOST_VALUES = 6;
/** A step may touch every entry, so only its first rows are read. */
const MOST_ROWS = 20;
const LONGEST_TEXT = 80;
/** How much of what stayed the same leads into a change. */
const LEAD = 20;

/** Columns that mean nothing to a reader. */
const BOOKKEEPING =
  /^(id|entry_id|uuid|source|import_digests|picture|position|seed|system|last_number|(?:trashed|played|started)_at)$/;
/** Of a row that came or went, only these say anything. The rest are mostly defaults. */
const CONTENT = /^(data|text|value|level)$/;
/** Columns that hold a JSON list of names. */
const LISTS = new Set(['tags', 'aliases']);

type Difference = { path: string[]; before: unknown; after: unknown };

function* differences(before: unknown, after: unknown, path: string[]): Generator<Difference> {
  if (isPlainObject(before) || isPlainObject(after)) {
    const [old, now] = [before, after].map((value) => (isPlainObject(value) ? value : {}));
    for (const key of union(Object.keys(old ?? {}), Object.keys(now ?? {})))
      yield* differences(old?.[key], now?.[key], [...path, key]);
  } else if (!isEqual(before ?? '', after ?? '')) yield { path, before, after };
}

function nameOf(store: Store, table: string, id: unknown): string | null {
  if (!store.tables.get(table).columns.name) return null;
  return store.value<string>(`SELECT name FROM ${table} WHERE id = ?`, id ?? null) ?? null;
}

function tablePointedAt(store: Store, table: string, column: string): string {
  const sql = 'SELECT "table" FROM pragma_foreign_key_list(?) WHERE "from" = ?';
  return store.value<string>(sql, table, column) ?? 'entries';
}

function readable(
  store: Store,
  table: string,
  column: string,
  value: unknown,
): ChangedValue['before'] {
  if (value === undefined || value === null) return null;
  if (column.endsWith('_id')) return nameOf(store, tablePointedAt(store, table, column), value);
  if (LISTS.has(column)) return JSON.parse(value as string).join(', ');
  if (typeof value === 'string') return withLinkNames(store, value);
  if (typeof value === 'number') return value;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  const items = value as unknown[];
  return items.some(isPlainObject) ? `${items.length} in all` : items.join(', ');
}

/** Cuts both texts to the place where they part. */
function shortened(change: ChangedValue): ChangedValue {
  const [before, after] = [String(change.before ?? ''), String(change.after ?? '')];
  if (Math.max(before.length, after.length) <= LONGEST_TEXT) return change;
  let same = 0;
  while (same < before.length && before[same] === after[same]) same += 1;
  const start = Math.max(0, same - LEAD);
  const end = start + LONGEST_TEXT;
  const cut = (text: string): string =>
    `${start > 0 ? '…' : ''}${text.slice(start, end).toWellFormed()}${end < text.length ? '…' : ''}`;
  return { ...change, before: cut(before), after: cut(after) };
}

/** The row as the step left it, which is how the next step to touch it found it. */
function imageAfter(
  { store, journal }: Context,
  stepId: number,
  { table, key }: Change,
): string | null {
  const next = store.row<Pick<Change, 'image'>>(
    `SELECT c.image FROM changes c JOIN steps s ON s.id = c.step_id
     WHERE c.table_name = ? AND c.key = ? AND c.step_id > ? AND NOT s.undone
     ORDER BY c.step_id LIMIT 1`,
    table,
    key,
    stepId,
  );
  return next ? next.image : journal.currentImage(table, key);
}

/** A free field goes by its own name, and a body by the word on screen. */
function columnName(table: string, column: string, rowName: unknown): string {
  if (table === 'fields' && column === 'value') return String(rowName);
  return table === 'bodies' ? 'notes' : column.replace(/_id$/, '');
}

function valuesOf(context: Context, stepId: number, change: Change): ChangedValue[] {
  const { store } = context;
  const [before, after] = [change.image, imageAfter(context, stepId, change)].map((image) =>
    toRow(context.store.tables.get(change.table), image),
  );
  const [row, { columns }] = [after ?? before, store.tables.get(change.table)];
  const entry = nameOf(store, 'entries', change.table === 'entries' ? row?.id : row?.entry_id);
  return [...differences(before, after, [])].flatMap(({ path, ...values }) => {
    const [column = '', ...within] = path;
    if (before && after ? BOOKKEEPING.test(column) : !CONTENT.test(column)) return [];
    // JSON that is kept whole, such as the state of a fight, is not for reading.
    if (within.length === 0 && columns[column]?.json && !LISTS.has(column)) return [];
    const [old, now] = [values.before, values.after].map((value) =>
      readable(store, change.table, column, value),
    );
    // A link that has only found its entry reads as it did.
    if (old === now && sameOnceResolved(values.before, values.after)) return [];
    return {
      entry,
      path: within.length > 0 ? within : [columnName(change.table, column, row?.name)],
      before: old ?? null,
      after: now ?? null,
    };
  });
}

export function changedValues(context: Context, stepId: number): Output<'history.changes'> {
  const changes = context.store.rows<Change>(
    `SELECT c.table_name AS "table", c.key, c.image FROM changes c JOIN steps s ON s.id = c.step_id
     WHERE c.step_id = ? AND NOT s.undone LIMIT ${MOST_ROWS + 1}`,
    stepId,
  );
  const values = changes.slice(0, MOST_ROWS).flatMap((change) => valuesOf(context, stepId, change));
  return {
    values: values.slice(0, MOST_VALUES).map(shortened),
    more: values.length > MOST_VALUES || changes.length > MOST_ROWS,
  };
}
