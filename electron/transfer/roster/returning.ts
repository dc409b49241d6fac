// Rows of a roster that this campaign exported. A row says far less than its entry holds, so the
// entry is updated cell by cell, and never replaced.
import { inRange, sortBy, uniqBy } from 'es-toolkit';
import type { Entry } from '#shared/model/entry.ts';
import { CHARACTERS } from '#shared/model/kinds.ts';
import { readEntry } from '#electron/core/entries/read.ts';
import { LISTED } from '#electron/core/file/store.ts';
import type { ImportTask } from '../reading.ts';
import { KEY, NAME, REST, type RosterColumns } from './columns.ts';
import { type Cells, readKey, type RowKey } from './key.ts';
import { cellsOf, fieldLabels, lineMaker, ownLabel } from './line.ts';
import type { Roster, RowHead } from './rows.ts';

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

/** The entry of each such row. Of rows with one key, as copying a row makes them, all but one are new characters. */
export function returningRows(
  { store, each, existing, report }: ImportTask,
  roster: Roster,
): Map<RowHead, number> {
  const found = new Map<RowHead, number>();
  const [column, name] = [roster.labels.indexOf(KEY), roster.labels.indexOf(NAME)];
  if (column < 0 || existing === 'copy') return found;
  const stored = store.rows<{ uuid: string; id: number }>(
    `SELECT uuid, id FROM entries WHERE kind IN ${LISTED}`,
    JSON.stringify(CHARACTERS),
  );
  const byUuid = new Map(stored.map(({ uuid, id }) => [uuid, id]));
  const claims: { row: RowHead; id: number; renamed: number }[] = [];
  each('Reading keys', roster.rows, (row) => {
    const cells = roster.cells(row);
    const key = readKey(cells[column] ?? '');
    if (cells[column] && !key)
      report.first.list(`Read as new, because their ${KEY} is damaged`, row.name);
    const id = key && byUuid.get(key.uuid);
    if (id) claims.push({ row, id, renamed: Number(!key.held(NAME, cells[name])) });
  });
  for (const { row, id } of uniqBy(sortBy(claims, ['renamed']), (claim) => claim.id))
    found.set(row, id);
  return found;
}

/** Gives what compares one of the `returningRows` with its entry. */
export function comparer(
  { store, report }: ImportTask,
  columns: RosterColumns,
  roster: Roster,
): (row: RowHead, id: number) => Returning {
  const toLine = lineMaker(store, columns);
  const workedOut = new Set(columns.all.flatMap((one) => (one.isWorkedOut ? one.header : [])));
  return (row, id) => {
    const cells = roster.cells(row);
    const key = readKey(cells[roster.labels.indexOf(KEY)] ?? '') as RowKey;
    const entry = readEntry(store, id);
    const ours = cellsOf(columns, toLine(entry));
    const fields = fieldLabels(entry.fields);
    const theirs: Cells = new Map();
    const [changed, contested]: [string[], string[]] = [[], []];
    for (const [index, label] of roster.labels.entries()) {
      if (label === undefined || label === KEY || label === REST) continue;
      const cell = cells[index] || undefined;
      if (cell) theirs.set(label, cell);
      const own = ours.has(label) ? label : ownLabel(fields, label, roster.labels);
      if (isSame(cell, ours.get(own)) || key.held(own, cell)) continue;
      if (workedOut.has(label))
        report.first.list(
          'Left as they are, because formulas give them; fill in their "overridden" or "spent" column instead',
          `${entry.name} (${label})`,
        );
      else if (
        cell &&
        inRange(cell.length, ...CUT_AT) &&
        (ours.get(own)?.length ?? 0) > cell.length
      )
        report.first.list(
          'Left as they are, because a spreadsheet may have cut short so long a cell',
          `${entry.name} (${label})`,
        );
      else (key.held(own, ours.get(own)) ? changed : contested).push(label);
    }
    return { entry, theirs, ours, changed, contested };
  };
}
