import { crc32 } from 'node:zlib';
import { noop } from 'es-toolkit';
import { AS_FIELD, LEFT_OUT } from '#shared/features/transfer/commands.ts';
import { fieldName, fieldValue } from '#shared/model/entry.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { replaceLinks } from '#shared/markdown/links.ts';
import { loadCharts } from '#electron/core/settings/charts.ts';
import { campaignNow } from '#electron/core/settings/clock.ts';
import { campaignCalendar } from '#electron/core/settings/calendars.ts';
import type { Report } from '../report.ts';
import { type ImportTask, tried } from '../reading.ts';
import { settleBirth } from './birth.ts';
import { labelsOf, readKey } from './key.ts';
import type { Table } from './table.ts';
import {
  BLANK,
  REST,
  FIELD_PREFIX,
  KEY,
  NAME,
  type Reading,
  type RosterColumn,
  type RosterRow,
} from './columns.ts';

const TOTALS = /^(?:(?:grand )?totals?|sum):?$/i;

/** What tells a row from the others. */
export interface RowHead extends Pick<RosterRow, 'name' | 'realm'> {
  number: number;
  /** The same whenever the same row is read. */
  fingerprint: number;
  /** Its place among the table's rows. */
  place: number;
}

export interface WholeRow {
  row: RosterRow;
  /** What to report of it, if it makes a new entry. */
  remark?: string;
}

export interface Roster {
  rows: RowHead[];
  cells(head: RowHead): string[];
  /** Adds to `problems`, and is undefined once there are any. */
  readWhole(head: RowHead): WholeRow | undefined;
  /** Of each column, as a row's key knows it. Undefined for one that is left out. */
  labels: (string | undefined)[];
  /** Reads cells again, each under its label. */
  read(cells: Iterable<[label: string, cell: string | undefined]>): RosterRow;
  problems: string[];
}

function mappingProblems(columns: RosterColumn[], { header }: Table, mapping: string[]): string[] {
  if (mapping.length !== header.length)
    return [`The mapping names ${mapping.length} columns; the file has ${header.length}.`];
  if (!mapping.includes(NAME)) {
    return [
      `No column is headed "Name". The headers are: ${header.filter(Boolean).slice(0, 10).join(', ').slice(0, 200)}.`,
    ];
  }
  return mapping.flatMap((target, index) => {
    if (target === AS_FIELD || target === LEFT_OUT) return [];
    if (!columns.some((column) => column.header === target))
      return [`There is no column named "${target}" to import into.`];
    return mapping.indexOf(target) < index ? [`Two columns are set to ${target}.`] : [];
  });
}

/** An id from another campaign would lead to some other entry of this one. */
const withoutIds = (cell: string): string =>
  cell.includes('[[#')
    ? replaceLinks(cell, ({ id, label }) => (id ? `[[${label ?? `Entry ${id}`}]]` : undefined))
    : cell;

type CellReader = (cell: string, reading: Reading) => void;

function cellReader(
  columns: RosterColumn[],
  target: string,
  header: string,
  index: number,
  report: Report,
): CellReader | undefined {
  if (target === LEFT_OUT) return undefined;
  const column = columns.find((known) => known.header === target);
  if (column)
    return (cell, reading) =>
      column.literal || reading.exact || !BLANK.test(cell)
        ? column.read(cell, reading)
        : report.list('Read as blank', `"${cell}" under ${header}`);
  const name = header.startsWith(FIELD_PREFIX)
    ? header.slice(FIELD_PREFIX.length)
    : header || `Column ${index + 1}`;
  return (cell, { row }) => {
    (row.fields ??= []).push({
      name: parseOrRefuse(fieldName, name),
      value: parseOrRefuse(fieldValue, cell),
    });
  };
}

export function readRows(
  { store, each, report }: ImportTask,
  columns: RosterColumn[],
  table: Table,
  mapping: string[],
): Roster {
  const { header } = table;
  const columnNames = mapping.map((target, index) =>
    target === AS_FIELD ? (header[index] ?? '') : target,
  );
  const readers = mapping.map((target, index) =>
    cellReader(columns, target, header[index] ?? '', index, report),
  );
  const labels = labelsOf(columnNames).map((label, index) => readers[index] && label);
  const now = campaignNow(store);
  const calendar = campaignCalendar(store);
  const charts = loadCharts(store);
  const warn = (warning: string): void => report.say(warning);
  const newReading = (): Reading => ({
    row: { kind: 'npc', name: '', bands: [] },
    now,
    calendar,
    charts,
    warn,
  });

  const problems = mappingProblems(columns, table, mapping);
  const cellIn = (cells: string[], target: string): string => cells[mapping.indexOf(target)] ?? '';

  function readWhole({ place }: RowHead): WholeRow | undefined {
    const { number, cells, exact } = table.row(place);
    if (cells.slice(header.length).some(Boolean)) {
      problems.push(
        `Row ${number} has more cells than the header; a cell that holds the separator needs quotation marks.`,
      );
      return undefined;
    }
    if (!cellIn(cells, NAME)) problems.push(`Row ${number} has no name.`);
    const reading = newReading();
    const key = readKey(cellIn(cells, KEY));
    const [age, date] = [cellIn(cells, 'Age'), cellIn(cells, 'Birth date')];
    const hasBoth = [age, date].every((cell) => cell && !BLANK.test(cell));
    const ageWins = hasBoth && key?.held('Birth date', date) === true;
    for (const [index, cell] of cells.entries()) {
      const target = mapping[index];
      if (ageWins && target === 'Birth date') continue;
      reading.exact = key?.held(labels[index] ?? '', cell);
      const text = reading.exact ? exact[index] : cell;
      // Only free text can be all spaces and yet not blank.
      if (!text || (!cell && target !== 'Notes' && target !== AS_FIELD)) continue;
      const [refusal] = tried(() => readers[index]?.(withoutIds(text), reading));
      if (refusal) problems.push(`Row ${number}, column "${header[index]}": ${refusal.message}`);
    }
    if (problems.length > 0) return undefined;
    const remark = hasBoth ? settleBirth(reading, age, date, ageWins) : undefined;
    return { row: reading.row, remark };
  }

  const roster: Roster = {
    rows: [],
    cells: ({ place }) => table.row(place).cells,
    readWhole,
    labels,
    read(cells) {
      const reading = { ...newReading(), warn: noop };
      for (const [label, cell] of cells)
        if (cell) readers[labels.indexOf(label)]?.(withoutIds(cell), reading);
      return reading.row;
    },
    problems,
  };
  if (problems.length > 0) return roster;
  if (table.rows.length === 0) problems.push('The file has a header but no rows under it.');

  each('Reading rows', table.rows, (place) => {
    const { number, cells } = table.row(place);
    const key = readKey(cellIn(cells, KEY));
    const name = withoutIds(cellIn(cells, NAME)).replace(/\s+/g, ' ');
    if (!key && TOTALS.test(name) && place === table.rows.at(-1))
      return warn(`The last row, "${name}", looks like a row of totals and is left out.`);
    const realm = cellIn(cells, 'Realm');
    const filled = cells
      .flatMap((cell, index) =>
        cell && mapping[index] !== KEY && mapping[index] !== REST
          ? `${columnNames[index]}\n${cell}`
          : [],
      )
      .sort();
    roster.rows.push({
      name,
      realm: BLANK.test(realm) && !key?.held('Realm', realm) ? undefined : withoutIds(realm),
      place,
      number,
      fingerprint: crc32(filled.join('\0')),
    });
  });
  return roster;
}
