import { stringify } from 'csv-stringify/sync';
import { compact, maxBy } from 'es-toolkit';
import { MAX_ENTRIES_AT_ONCE } from '#shared/contract/entries.ts';
import { Refusal } from '#shared/refusal.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { tried } from '../reading.ts';
import type { Staging } from '../staging.ts';
import { CsvSplitter, MAX_COLUMNS } from './csv.ts';

const SEPARATORS = [',', ';', '\t', '|'];
/** How far into the file the header may end, under titles and empty rows. */
const HEADER_SEARCH_CHARACTERS = 20_000;
/** A spreadsheet takes a cell that starts so for a formula. Apostrophes count, so that ours comes off cleanly. */
const FORMULA_START = /^'*[=+\-@\t\r]/;

export interface TableRow {
  /** Counts rows as a spreadsheet does. */
  number: number;
  cells: string[];
  /** With their spaces and accents as they stand. */
  exact: string[];
}

export interface Table {
  header: string[];
  /** Their places in staging, from which `row` takes them. */
  rows: number[];
  row(place: number): TableRow;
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

const tidied = (cell: string): string => cell.trim().normalize();

/** Not so a repeat of the header, an empty row, or the fence of a pasted code block. */
const isData = (cells: string[], header: string[]): boolean =>
  header.some((name, column) => name !== tidied(cells[column] ?? '')) &&
  cells.some((cell) => !/^\s*(?:`{3}\w*\s*)?$/.test(cell));

/** The separator and row that give the most headers we know; failing that, the most cells. */
function findHeader(
  start: string,
  isKnown: (header: string) => boolean,
): { separator: string; number: number } {
  const candidates: { separator: string; number: number; score: number }[] = [];
  const faults = SEPARATORS.map((separator) => {
    const splitter = new CsvSplitter(separator, (row, number) => {
      const cells = row.map(unguarded).map(tidied).filter(Boolean);
      const score = new Set(cells.filter(isKnown)).size * MAX_COLUMNS || cells.length;
      if (score > 0) candidates.push({ separator, number, score });
    });
    // Under a wrong separator, the rows after the header may well not parse.
    return tried(() => splitter.write(`${start}\n`))[0];
  });
  const found = maxBy(candidates, ({ score }) => score);
  const fault = faults.find(Boolean);
  // A header that is too wide reads as one cell under another separator.
  if (!found || (fault && found.score === 1))
    throw fault ?? new Refusal('The file has no header row.');
  return found;
}

export async function readTable(
  staging: Staging,
  pieces: AsyncIterable<string>,
  isKnown: (header: string) => boolean,
): Promise<Table> {
  const table: Table = {
    header: [],
    rows: [],
    titles: [],
    row(place) {
      const [number, exact] = staging.get<[number, string[]]>(place);
      return { number, cells: exact.map(tidied), exact };
    },
  };

  function splitterFor(start: string): CsvSplitter {
    const header = findHeader(start.slice(0, HEADER_SEARCH_CHARACTERS), isKnown);
    const splitter = new CsvSplitter(header.separator, (written, number) => {
      if (number > header.number + MAX_ENTRIES_AT_ONCE)
        throw new Refusal(
          `A roster file can hold at most ${formatNumber(MAX_ENTRIES_AT_ONCE)} rows.`,
        );
      const exact = written.map(unguarded);
      if (number < header.number) table.titles.push(...compact(exact.map(tidied)).slice(0, 1));
      else if (number === header.number) table.header = exact.map(tidied);
      else if (isData(exact, table.header)) table.rows.push(staging.put([number, exact]));
    });
    splitter.write(start);
    return splitter;
  }

  let splitter: CsvSplitter | undefined;
  let start = '';
  for await (const piece of pieces) {
    if (splitter) splitter.write(piece);
    else if ((start += piece).length >= HEADER_SEARCH_CHARACTERS) splitter = splitterFor(start);
  }
  (splitter ?? splitterFor(start)).end();
  return table;
}

export function writeRow(cells: Written[]): string {
  return stringify([cells], {
    record_delimiter: 'windows',
    // Where the list separator is a semicolon or a tab, an unquoted one would start a new cell.
    quoted_match: /[\n\r;\t]|^\s|\s$/,
    cast: { string: (cell) => (FORMULA_START.test(cell) ? `'${cell}` : cell) },
  });
}
