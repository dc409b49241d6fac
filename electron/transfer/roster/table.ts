import { CsvError, parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { attempt, maxBy } from 'es-toolkit';
import { MAX_ENTRIES_AT_ONCE } from '#shared/contract/entries.ts';
import { Refusal } from '#shared/refusal.ts';
import { formatNumber } from '#shared/text/numbers.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const MAX_COLUMNS = 500;
/** How far into the file the header may end, under titles and empty rows. */
const HEADER_SEARCH_CHARACTERS = 20_000;
/** A spreadsheet takes a cell that starts so for a formula. Apostrophes count, so that ours comes off cleanly. */
const FORMULA_START = /^'*[=+\-@\t\r]/;

export interface Table {
  header: string[];
  /** `number` counts rows as a spreadsheet does. */
  rows: {
    number: number;
    cells: string[];
    /** With their spaces and accents as they stand. */ exact: string[];
  }[];
  /** The first cell of each row above the header. */
  titles: string[];
}

export type Written = string | number | undefined;

/** A cell that is written, as it reads back. */
export const asRead = (cell: Written): string =>
  String(cell ?? '')
    .replace(/\r\n?/g, '\n')
    .trim()
    .toWellFormed()
    .normalize();

const unguarded = (cell: string): string =>
  cell.startsWith("'") && FORMULA_START.test(cell) ? cell.slice(1) : cell;

/** The parser takes `"Red" Marl` for a quoted cell with text after its end. */
function withNicknamesQuoted(text: string, delimiter: string): string {
  const ends = `${delimiter}\\n`;
  const quoted = `"[^"]*(?:""[^"]*)*" *(?![^${ends}])`;
  const nicknamed = `"[^"${ends}]*" +[^${ends}]+`;
  return text.replace(
    new RegExp(`(?<![^${ends}]) *(?:${quoted}|(${nicknamed}))`, 'g'),
    (cell, nickname?: string) => (nickname ? `"${nickname.replaceAll('"', '""')}"` : cell),
  );
}

/** Forgives spaces around cells, quotation marks inside them and rows of different lengths. */
function parseRows(
  text: string,
  delimiter: string,
  onRow: (cells: string[], exact: string[]) => void,
): void {
  parse(withNicknamesQuoted(text, delimiter), {
    delimiter,
    record_delimiter: '\n',
    trim: true,
    relax_quotes: true,
    relax_column_count: true,
    on_record(cells) {
      const exact = cells.map(unguarded);
      onRow(
        exact.map((cell) => cell.trim().normalize()),
        exact,
      );
      return null;
    },
  });
}

/** The separator and row that give the most headers we know; failing that, the most cells. */
function findHeader(
  text: string,
  isKnown: (header: string) => boolean,
): { delimiter: string; index: number } | undefined {
  const candidates = SEPARATORS.flatMap((delimiter) => {
    const scores: number[] = [];
    // Under a wrong separator, the rows after the header may well not parse.
    attempt(() =>
      parseRows(text.slice(0, HEADER_SEARCH_CHARACTERS), delimiter, (row) => {
        const cells = row.slice(0, MAX_COLUMNS).filter(Boolean);
        scores.push(new Set(cells.filter(isKnown)).size * MAX_COLUMNS || cells.length);
      }),
    );
    return scores.map((score, index) => ({ delimiter, index, score }));
  });
  return maxBy(
    candidates.filter(({ score }) => score > 0),
    ({ score }) => score,
  );
}

export function readTable(text: string, isKnown: (header: string) => boolean): Table {
  const found = findHeader(text, isKnown);
  if (!found) throw new Refusal('The file has no header row.');

  const table: Table = { header: [], rows: [], titles: [] };
  let number = 0;
  const take = (cells: string[], exact: string[]): void => {
    number += 1;
    if (number > found.index + 1 + MAX_ENTRIES_AT_ONCE) {
      throw new Refusal(
        `A roster file can hold at most ${formatNumber(MAX_ENTRIES_AT_ONCE)} rows.`,
      );
    }
    if (cells.length > MAX_COLUMNS)
      throw new Refusal(`Row ${number} has more than ${MAX_COLUMNS} columns.`);
    if (number <= found.index) table.titles.push(...cells.filter(Boolean).slice(0, 1));
    if (number === found.index + 1) table.header = cells;
    // Left out: the rows above the header, its repeats, empty rows and the fence of a pasted code block.
    const repeatsHeader = table.header.every((name, column) => name === (cells[column] ?? ''));
    if (!repeatsHeader && !/^(`{3}\w*)?$/.test(cells.join('')))
      table.rows.push({ number, cells, exact });
  };
  try {
    parseRows(text, found.delimiter, take);
  } catch (error) {
    throw error instanceof CsvError
      ? new Refusal(
          `Row ${number + 1} has a quotation mark that is not closed, or text after the closing one.`,
        )
      : error;
  }
  return table;
}

/** With a byte-order mark, without which Excel misreads accents. */
export function writeTable(header: string[], rows: Written[][]): string {
  return stringify([header, ...rows], {
    bom: true,
    record_delimiter: 'windows',
    // Where the list separator is a semicolon or a tab, an unquoted one would start a new cell.
    quoted_match: /[\n\r;\t]|^\s|\s$/,
    cast: { string: (cell) => (FORMULA_START.test(cell) ? `'${cell}` : cell) },
  });
}
