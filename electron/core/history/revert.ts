import { isEqual, mapValues } from 'es-toolkit';
import { sameOnceResolved, withLinksAsTyped } from '#shared/markdown/resolved.ts';
import { valueAt } from '#shared/model/patch.ts';
import { Refusal } from '#shared/refusal.ts';
import { countOf } from '#shared/text/numbers.ts';
import { findLoop } from '../entries/loops.ts';
import { LISTED } from '../file/store.ts';
import type { Context } from '../handler.ts';
import type { Change, Pointer } from '../journal/journal.ts';
import { unmerge } from './unmerge.ts';
import type { Table } from '../file/table.ts';

const MAX_NAMED_STEPS = 8;

type Row = Record<string, unknown>;

function convertJson({ columns }: Table, row: Row, convert: (value: never) => unknown): Row {
  return mapValues(row, (value, column) =>
    columns[column]?.json?.revertsByKey ? convert(value as never) : value,
  );
}

/** The row in a journal's image, with the JSON that is reverted key by key parsed. */
export const toRow = (table: Table, image: string | null): Row | null =>
  image === null ? null : convertJson(table, JSON.parse(image), JSON.parse);

const toImage = (table: Table, row: Row | null): string | null =>
  row && JSON.stringify(convertJson(table, row, JSON.stringify));

/** What became of a row after a step. */
interface Afterlife {
  /** The later steps that touched it, oldest first. */
  stepIds: number[];
  /** The row as each of them found it, and last as it is now. Empty when there are none. */
  versions: (Row | null)[];
}

function afterlife(
  { store, journal }: Context,
  stepId: number,
  table: string,
  key: string,
): Afterlife {
  const later = store.rows<{ id: number; image: string | null }>(
    `SELECT c.step_id AS id, c.image FROM changes c JOIN steps s ON s.id = c.step_id
     WHERE c.table_name = +? AND c.key = +? AND c.step_id > ? AND NOT s.undone ORDER BY c.step_id`,
    table,
    key,
    stepId,
  );
  const images =
    later.length > 0 ? [...later.map(({ image }) => image), journal.currentImage(table, key)] : [];
  return {
    stepIds: later.map(({ id }) => id),
    versions: images.map((image) => toRow(store.tables.get(table), image)),
  };
}

/** The later steps that changed a value at one of the paths, or removed or added what holds it. */
function stepsChanging({ stepIds, versions }: Afterlife, paths: string[][]): number[] {
  return stepIds.filter((_, index) =>
    paths.some((path) => {
      const [found, left] = [versions[index], versions[index + 1]];
      const holder = path.slice(0, -1);
      return (
        !isEqual(valueAt(found, path), valueAt(left, path)) ||
        !valueAt(found, holder) !== !valueAt(left, holder)
      );
    }),
  );
}

/** Reverts one row, or returns the later steps that changed the same values. */
function revertRow(context: Context, stepId: number, change: Change): number[] {
  const since = afterlife(context, stepId, change.table, change.key);
  if (since.stepIds.length === 0) {
    context.journal.write(change);
    return [];
  }
  const table = context.store.tables.get(change.table);
  const conflicts: string[][] = [];
  const current = since.versions.at(-1);
  const [before, after] = [toRow(table, change.image), since.versions[0]];
  const kept = current && { ...current };
  // Where the step only resolved links, those are taken back within whatever the text is now.
  for (const { column } of context.store.tables.markdown.filter(
    (one) => one.table === change.table,
  )) {
    if (!before || !after || !sameOnceResolved(before[column], after[column])) continue;
    if (kept)
      kept[column] = withLinksAsTyped(
        String(kept[column]),
        String(before[column]),
        String(after[column]),
      );
    before[column] = after[column];
  }
  const row = unmerge([before, after, kept], conflicts) as Row | null;
  if (conflicts.length === 0 && !isEqual(row, current))
    context.journal.write({ ...change, image: toImage(table, row) });
  return stepsChanging(since, conflicts);
}

/** The pointers that the revert has left leading nowhere or in a circle, and the rows that they miss. */
function strandedPointers(context: Context): Pointer[] {
  const { store, journal } = context;
  const dangling = store.rows<{ table: string; rowid: number; parent: string; column: string }>(`
    SELECT c."table", c.rowid, c.parent, k."from" AS "column" FROM pragma_foreign_key_check c
    JOIN pragma_foreign_key_list(c."table") k ON k.id = c.fkid`);
  return [
    ...dangling.flatMap(({ table, rowid, parent, column }): Pointer[] => [
      { table, column, key: store.value<string>(journal.table(table).keyOfRowid, rowid) ?? '' },
      {
        table: parent,
        column: 'id',
        key:
          store.value<string>(
            `SELECT json_array(${column}) FROM ${table} WHERE rowid = ?`,
            rowid,
          ) ?? '',
      },
    ]),
    ...(findLoop(context)?.pointers ?? []),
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

  const stranded = strandedPointers(context);
  for (const { table, key, column } of stranded) {
    for (const id of stepsChanging(afterlife(context, stepId, table, key), [[column]]))
      blockers.add(id);
  }
  if (stranded.length > 0) throw blocked(context, label, blockers);
  if (!context.journal.settle()) throw new Refusal(`"${label}" has been taken back already.`);
}
