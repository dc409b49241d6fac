import { crc32 } from 'node:zlib';
import { noop } from 'es-toolkit';
import { AS_FIELD, LEFT_OUT } from '#shared/features/transfer/commands.ts';
import { fieldName, fieldValue } from '#shared/model/entry.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { replaceLinks } from '#shared/markdown/links.ts';
import { loadCharts } from '#electron/core/settings/charts.ts';
import { campaignNow } from '#electron/core/settings/clock.ts';
import { campaignCalendar } from '#electron/core/settings/calendars.ts';
import type { Report } from '../report.ts';
import type { ImportTask } from '../reading.ts';
import type { Staged } from '../staging.ts';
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

/** What stays in memory of a row that has been read. */
export interface RowHead extends Pick<RosterRow, 'name' | 'realm'> {
  number: number;
  /** The same whenever the same row is read. */
  fingerprint: number;
  /** What to report of it, if it makes a new entry. */
  remark?: string;
  row: Staged<RosterRow>;
  /** Its place among the table's rows. */
  place: number;
}

export interface Roster {
  rows: RowHead[];
  cells(head: RowHead): string[];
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
  { store, staging, each, report }: ImportTask,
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

  const roster: Roster = {
    rows: [],
    cells: ({ place }) => table.row(place).cells,
    labels,
    read(cells) {
      const reading = { ...newReading(), warn: noop };
      for (const [label, cell] of cells)
        if (cell) readers[labels.indexOf(label)]?.(withoutIds(cell), reading);
      return reading.row;
    },
    problems: mappingProblems(columns, table, mapping),
  };
  if (roster.problems.length > 0) return roster;
  if (table.rows.length === 0) roster.problems.push('The file has a header but no rows under it.');

  each('Reading rows', table.rows, (place) => {
    const { number, cells, exact } = table.row(place);
    const reading = newReading();
    const cellOf = (target: string): string => cells[mapping.indexOf(target)] ?? '';
    const key = readKey(cellOf(KEY));
    if (cells.slice(header.length).some(Boolean)) {
      roster.problems.push(
        `Row ${number} has more cells than the header; a cell that holds the separator needs quotation marks.`,
      );
      return;
    }
    const name = cellOf(NAME);
    if (!name) roster.problems.push(`Row ${number} has no name.`);
    else if (!key && TOTALS.test(name) && place === table.rows.at(-1)) {
      return warn(`The last row, "${name}", looks like a row of totals and is left out.`);
    }
    const [age, date] = [cellOf('Age'), cellOf('Birth date')];
    const hasBoth = [age, date].every((cell) => cell && !BLANK.test(cell));
    const ageWins = hasBoth && key?.held('Birth date', date) === true;
    for (const [index, cell] of cells.entries()) {
      const target = mapping[index];
      if (ageWins && target === 'Birth date') continue;
      reading.exact = key?.held(labels[index] ?? '', cell);
      const text = reading.exact ? exact[index] : cell;
      // Only free text can be all spaces and yet not blank.
      if (!text || (!cell && target !== 'Notes' && target !== AS_FIELD)) continue;
      try {
        readers[index]?.(withoutIds(text), reading);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        roster.problems.push(`Row ${number}, column "${header[index]}": ${error.message}`);
      }
    }
    const filled = cells
      .flatMap((cell, index) =>
        cell && mapping[index] !== KEY && mapping[index] !== REST
          ? `${columnNames[index]}\n${cell}`
          : [],
      )
      .sort();
    if (roster.problems.length > 0) return;
    const remark = hasBoth ? settleBirth(reading, age, date, ageWins) : undefined;
    roster.rows.push({
      name: reading.row.name,
      realm: reading.row.realm,
      row: staging.put(reading.row),
      place,
      number,
      remark,
      fingerprint: crc32(filled.join('\0')),
    });
  });
  return roster;
}
