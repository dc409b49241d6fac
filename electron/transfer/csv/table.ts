import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { maxBy } from 'es-toolkit';
import Papa from 'papaparse';
import { MAX_ENTRIES_AT_ONCE } from '../../../shared/contract/entries.ts';
import { MAX_ROSTER_BYTES } from '../../../shared/contract/transfer.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { formatNumber } from '../../../shared/text/numbers.ts';
import { assertSize } from '../../../shared/values.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const MAX_COLUMNS = 500;
/** How far down the header may stand, under titles and empty rows. */
const HEADER_SEARCH_ROWS = 50;
/** A spreadsheet takes a cell that starts so for a formula. Apostrophes count, so that ours comes off cleanly. */
const FORMULA_START = /^'*[=+\-@\t\r]/;

export interface Table {
  header: string[];
  /** `number` counts rows as a spreadsheet does. */
  rows: { number: number; cells: string[] }[];
}

function decode(bytes: Uint8Array, encoding: string): string {
  if (!normalizeEncoding(encoding))
    throw new Refusal(`There is no text encoding named "${encoding}".`);
  const text = legacyHookDecode(bytes, encoding).replace(/\r\n?/g, '\n');
  if (text.includes('\0')) {
    throw new Refusal('The file is not plain text. Save it from your spreadsheet as "CSV UTF-8".');
  }
  const unreadable = text.indexOf('\uFFFD');
  if (unreadable >= 0) {
    const line = text.slice(0, unreadable).split('\n').length;
    throw new Refusal(
      `Line ${line} is not ${encoding.toUpperCase()} text. Save the file as "CSV UTF-8", or name its encoding, such as windows-1252.`,
    );
  }
  return text;
}

function tidy(cell: string): string {
  const text = cell.trim().normalize();
  return text.startsWith("'") && FORMULA_START.test(text) ? text.slice(1) : text;
}

/** The separator and row that give the most headers we know; failing that, the most cells. */
function findHeader(
  text: string,
  isKnown: (header: string) => boolean,
): { delimiter: string; index: number } | undefined {
  const candidates = SEPARATORS.flatMap((delimiter) =>
    Papa.parse<string[]>(text.slice(0, 1_000_000), {
      delimiter,
      newline: '\n',
      preview: HEADER_SEARCH_ROWS,
    }).data.map((row, index) => {
      const cells = row.slice(0, MAX_COLUMNS).map(tidy).filter(Boolean);
      const known = new Set(cells.filter(isKnown)).size;
      return { delimiter, index, score: known > 0 ? known * MAX_COLUMNS : cells.length };
    }),
  );
  return maxBy(
    candidates.filter(({ score }) => score > 0),
    ({ score }) => score,
  );
}

export function readTable(
  bytes: Uint8Array,
  encoding: string,
  isKnown: (header: string) => boolean,
): Table {
  assertSize('A roster file', bytes.length, MAX_ROSTER_BYTES);
  const text = decode(bytes, encoding);
  const found = findHeader(text, isKnown);
  if (!found) throw new Refusal('The file has no header row.');

  const preview = MAX_ENTRIES_AT_ONCE + found.index + 3;
  const { data, errors } = Papa.parse<string[]>(text, {
    delimiter: found.delimiter,
    newline: '\n',
    preview,
  });
  if (errors[0])
    throw new Refusal(
      `Row ${(errors[0].row ?? 0) + 1} has a quotation mark that is not closed properly.`,
    );
  if (data.length >= preview)
    throw new Refusal(`A roster file can hold at most ${formatNumber(MAX_ENTRIES_AT_ONCE)} rows.`);
  const header = data[found.index]?.map(tidy) ?? [];
  if (header.length > MAX_COLUMNS)
    throw new Refusal(`A roster file can hold at most ${MAX_COLUMNS} columns.`);

  const rows = data
    .map((cells, index) => ({ number: index + 1, cells: cells.map(tidy) }))
    .slice(found.index + 1)
    .filter(
      ({ cells }) =>
        cells.some(Boolean) && !header.every((name, column) => name === (cells[column] ?? '')),
    );
  return { header, rows };
}

/** With a byte-order mark, without which Excel misreads accents. */
export function writeTable(header: string[], rows: (string | number | undefined)[][]): string {
  return `\uFEFF${Papa.unparse([header, ...rows], { escapeFormulae: FORMULA_START })}\r\n`;
}
