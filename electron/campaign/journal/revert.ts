import { isEqual, mapValues } from 'es-toolkit';
import { valueAt } from '../../../shared/model/patch.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { countOf } from '../../../shared/text/numbers.ts';
import { findLoop } from '../entries/loops.ts';
import { LISTED } from '../file/store.ts';
import type { Context } from '../handler.ts';
import type { Change } from './journal.ts';
import { unmerge } from './unmerge.ts';

/** Columns that hold a JSON object, whose parts are reverted one by one. */
const DOCUMENTS = new Set(['data', 'details']);
const MAX_NAMED_STEPS = 8;

type Row = Record<string, unknown>;

function convertDocuments(row: Row, convert: (value: never) => unknown): Row {
  return mapValues(row, (value, column) =>
    DOCUMENTS.has(column) ? convert(value as never) : value,
  );
}

const toRow = (image: string | null): Row | null =>
  image === null ? null : convertDocuments(JSON.parse(image), JSON.parse);

const toImage = (row: Row | null): string | null =>
  row && JSON.stringify(convertDocuments(row, JSON.stringify));

/** The later steps that touched a row, oldest first, each with the row as it found it. */
function laterChanges(
  { store }: Context,
  stepId: number,
  table: string,
  key: string,
): { id: number; image: string | null }[] {
  return store.rows(
    `SELECT s.id, c.image FROM steps s CROSS JOIN changes c ON c.step_id = s.id
     WHERE s.id > ? AND NOT s.undone AND c.table_name = ? AND c.key = ? ORDER BY s.id`,
    stepId,
    table,
    key,
  );
}

/** Reverts one row, or returns the later steps that changed the same values. */
function revertRow(context: Context, stepId: number, { table, key, image }: Change): number[] {
  const later = laterChanges(context, stepId, table, key);
  if (later.length === 0) {
    context.journal.write({ table, key, image });
    return [];
  }
  const versions = [
    ...later.map((change) => change.image),
    context.journal.currentImage(table, key),
  ].map(toRow);
  const conflicts: string[][] = [];
  const row = unmerge([toRow(image), versions[0], versions.at(-1)], conflicts) as Row | null;
  if (conflicts.length === 0 && !isEqual(row, versions.at(-1))) {
    context.journal.write({ table, key, image: toImage(row) });
  }
  const changedAt = (index: number, path: string[]): boolean =>
    !isEqual(valueAt(versions[index], path), valueAt(versions[index + 1], path)) ||
    !valueAt(versions[index], path.slice(0, -1)) !==
      !valueAt(versions[index + 1], path.slice(0, -1));
  return later
    .filter((_, index) => conflicts.some((path) => changedAt(index, path)))
    .map(({ id }) => id);
}

/** The rows that the revert has left pointing at nothing or in a circle, with what they point at. */
function strandedRows({ store, journal }: Context): [table: string, key: string][] {
  const dangling = store.rows<{ table: string; rowid: number; parent: string; column: string }>(`
    SELECT c."table", c.rowid, c.parent, k."from" AS "column" FROM pragma_foreign_key_check c
    JOIN pragma_foreign_key_list(c."table") k ON k.id = c.fkid`);
  return [
    ...dangling.flatMap(({ table, rowid, parent, column }): [string, string][] => [
      [table, store.value<string>(journal.table(table).keyOfRowid, rowid) ?? ''],
      [
        parent,
        store.value<string>(`SELECT json_array(${column}) FROM ${table} WHERE rowid = ?`, rowid) ??
          '',
      ],
    ]),
    ...(findLoop(store)?.rows ?? []),
  ];
}

function blocked({ store }: Context, label: string, stepIds: Set<number>): Refusal {
  const labels = store.values<string>(
    `SELECT label FROM steps WHERE id IN ${LISTED} ORDER BY id`,
    JSON.stringify([...stepIds]),
  );
  const named = labels.slice(0, MAX_NAMED_STEPS).map((later) => `"${later}"`);
  if (labels.length > named.length) named.push(`${labels.length - named.length} more`);
  const steps = countOf(labels.length, 'later step stands', 'later steps stand');
  return new Refusal(
    `"${label}" cannot be reverted on its own. ${steps} in the way: ${named.join(', ')}.`,
  );
}

/** Takes back the whole of one step and keeps every later one, or refuses and names those in the way. */
export function revertStep(context: Context, stepId: number, label: string): void {
  const blockers = new Set<number>();
  context.each('Reverting', context.journal.changesOf(stepId), (change) => {
    for (const id of revertRow(context, stepId, change)) blockers.add(id);
  });
  if (blockers.size > 0) throw blocked(context, label, blockers);

  const stranded = strandedRows(context);
  for (const [table, key] of stranded) {
    for (const { id } of laterChanges(context, stepId, table, key)) blockers.add(id);
  }
  if (stranded.length > 0) throw blocked(context, label, blockers);
  if (!context.journal.settle()) throw new Refusal(`"${label}" has been taken back already.`);
}
