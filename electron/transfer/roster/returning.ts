// Rows of a roster that this campaign exported. A row says far less than its entry holds, so the
// entry is updated cell by cell, and never replaced.
import { inRange, sortBy } from 'es-toolkit';
import type { Entry } from '#shared/model/entry.ts';
import { CHARACTERS } from '#shared/model/kinds.ts';
import { readEntry } from '#electron/core/entries/read.ts';
import { LISTED } from '#electron/core/file/store.ts';
import type { ImportTask } from '../reading.ts';
import { KEY, NAME, REST, type RosterColumns } from './columns.ts';
import { type Cells, readKey, type RowKey } from './key.ts';
import { cellsOf, fieldLabels, lineMaker, ownLabel } from './line.ts';
import type { Roster } from './rows.ts';

type Row = Roster['rows'][number];

/** Excel keeps 32,767 characters of a cell, and counts line ends otherwise than we do. */
const CUT_AT = [32_000, 32_768] as const;

export interface Returning {
  entry: Entry;
  /** As the file has them, and as an export would have them now. */
  theirs: Cells;
  ours: Cells;
  /** The labels of the cells that only the file has changed, and of those that both sides have. */
  changed: string[];
  contested: string[];
}

/** A spreadsheet saves 12.50 as 12.5 and 007 as 7, unasked. */
const isSame = (theirs: string | undefined, ours: string | undefined): boolean =>
  theirs === ours || (/^[+-]?[\d.]+$/.test(ours ?? '') && theirs === String(Number(ours)));

/** Of rows with one key, as copying a row makes them, all but one are new characters. */
function claims(
  { store, report }: ImportTask,
  roster: Roster,
): { row: Row; key: RowKey; id: number }[] {
  const column = roster.labels.indexOf(KEY);
  if (column < 0) return [];
  const keyed = roster.rows.flatMap((row) => {
    const text = row.cells[column];
    const key = readKey(text ?? '');
    if (text && !key)
      report.first.list(`Read as new, because their ${KEY} is damaged`, row.row.name);
    return key ? { row, key } : [];
  });
  const stored = store.rows<{ uuid: string; id: number }>(
    `SELECT uuid, id FROM entries WHERE kind IN ${LISTED}`,
    JSON.stringify(CHARACTERS),
  );
  const unclaimed = new Map(stored.map(({ uuid, id }) => [uuid, id]));
  const name = roster.labels.indexOf(NAME);
  const unrenamedFirst = sortBy(keyed, [
    ({ row, key }) => Number(!key.held(NAME, row.cells[name])),
  ]);
  return unrenamedFirst.flatMap(({ row, key }) => {
    const id = unclaimed.get(key.uuid);
    unclaimed.delete(key.uuid);
    return id ? { row, key, id } : [];
  });
}

export function returningRows(
  task: ImportTask,
  columns: RosterColumns,
  roster: Roster,
): Map<Row, Returning> {
  const { store, each, existing, report } = task;
  const found = new Map<Row, Returning>();
  if (existing === 'copy') return found;
  const toLine = lineMaker(store, columns);
  each('Comparing rows', claims(task, roster), ({ row, key, id }) => {
    const entry = readEntry(store, id);
    const ours = cellsOf(columns, toLine(entry));
    const fields = fieldLabels(entry.fields);
    const theirs: Cells = new Map();
    const [changed, contested]: [string[], string[]] = [[], []];
    for (const [index, label] of roster.labels.entries()) {
      if (label === undefined || label === KEY || label === REST) continue;
      const cell = row.cells[index] || undefined;
      if (cell) theirs.set(label, cell);
      const own = ours.has(label) ? label : ownLabel(fields, label, roster.labels);
      if (isSame(cell, ours.get(own)) || key.held(own, cell)) continue;
      if (cell && inRange(cell.length, ...CUT_AT) && (ours.get(own)?.length ?? 0) > cell.length)
        report.first.list(
          'Left as they are, because a spreadsheet may have cut short so long a cell',
          `${entry.name} (${label})`,
        );
      else (key.held(own, ours.get(own)) ? changed : contested).push(label);
    }
    found.set(row, { entry, theirs, ours, changed, contested });
  });
  return found;
}
