import { sumBy } from 'es-toolkit';
import { assertRowCount, MAX_TABLE_ROWS, rowRange, rowText, rowWeight } from './model.ts';
import { messageOf, parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { readNumber } from '#shared/text/numbers.ts';
import { rangesOf, type Table, type ListRow } from '#shared/rules/dice/odds.ts';
import {
  firstRange,
  type Line,
  linesOf,
  listedRanges,
  type Numbered,
  textOf,
} from './pastedLines.ts';
import { digitDice, formulaFor, type Range, spanOf } from '#shared/rules/dice/ranges.ts';

/** What the number at the start of each line is taken for. */
export const NUMBER_READINGS = ['guess', 'ranges', 'weights', 'text'] as const;
export type NumberReading = (typeof NUMBER_READINGS)[number];

const MAX_LINES_ABOVE = 4;
const DICE = String.raw`\d*d(?:\d+|%)(?:\s?[+-]\s?\d*d?\d+)*`;
const DICE_AMONG_WORDS = new RegExp(String.raw`(?<![\p{L}\d])${DICE}(?![\p{L}\d])`, 'iu');
/** "2d6", "Roll (d20)", "**d8**", or "dice: 1d6" as Obsidian's dice roller has it. */
const DICE_ALONE = new RegExp(String.raw`^\W*(?:(?:roll|dice|die)\W+)?${DICE}\W*$`, 'i');
const HEADING_WORD = /^\W*(roll|range|die|dice|weight|result|#)s?\W*$/i;
const TITLE = /^#{1,6}\s|^\[!|:$/;
const SEPARATOR = /^\s*(?:[.:),]|[-–—](?=\s))?\s*/;
const WEIGHT_BEFORE = /^(\d+)\s?[x×]\s+/i;
const WEIGHT_AFTER = /\s\((?:[x×]|weight )(\d+)\)$/i;

export interface PastedTable extends Table {
  /** The lines above the rows that were taken for a title or a heading. */
  headings: string[];
}

const diceIn = ({ cells }: Line): string | undefined =>
  DICE_AMONG_WORDS.exec(cells[0] ?? '')?.[0].toLowerCase();
const rangesIn = (found: (Numbered | undefined)[]): Range[] =>
  found.flatMap((numbered) => numbered?.ranges ?? []);

/** How many numbers no range covers, between the lowest and the highest. Overlaps count as endless. */
function gapsIn(ranges: Range[]): number {
  const sorted = ranges.toSorted(([a], [b]) => a - b);
  return sumBy(sorted.slice(1), ([low], index) => {
    const gap = low - (sorted[index]?.[1] ?? 0) - 1;
    return gap < 0 ? Infinity : gap;
  });
}

/** "6, 7 goblins" can be two numbers, or one and its result. The reading that fits the other lines wins. */
function numbersOf(lines: Line[]): (Numbered | undefined)[] {
  const [single, listed] = [lines.map(firstRange), lines.map(listedRanges)];
  const gaps = gapsIn(rangesIn(listed));
  const commaAfterEach = single.every((numbered) => numbered?.rest.startsWith(','));
  if (gaps === Infinity || (commaAfterEach && gapsIn(rangesIn(single)) === 0)) return single;
  return single.includes(undefined) || gaps <= gapsIn(rangesIn(single)) ? listed : single;
}

/** "3 goblins" and "10 gold" start with numbers too, but have no spans, marks or order. */
function looksRanged(lines: Line[], hasFormula: boolean): boolean {
  const found = numbersOf(lines).filter((numbered) => numbered !== undefined);
  if (found.length <= lines.length / 2) return false;
  const ranges = rangesIn(found);
  const lows = ranges.map(([low]) => low);
  const spans = ranges.length > found.length || ranges.some(([low, high]) => low !== high);
  if (hasFormula || spans || digitDice(ranges)) return true;
  if (new Set(lows).size < Math.max(2, lows.length)) return false;
  return (
    found.every(({ rest }) => /^[.:),]/.test(rest)) ||
    lows.every((low, index) => low - index === lows[0])
  );
}

/** "d20  Result" over numbered lines is a heading; "2d6 wolves" among other results is not. */
function isHeading(line: Line, above: Line[], below: Line[], numbers: NumberReading): boolean {
  const { cells, bulleted, underlined } = line;
  const [next] = below;
  if (!next || bulleted) return false;
  const own = listedRanges(line);
  // "100 Trinkets", over the heading of a table that goes up to 100.
  if (own)
    return !listedRanges(next) && own.ranges[0][0] === spanOf(rangesIn(numbersOf(below)))?.[1];
  if (underlined) return true;
  if (cells.length > 1 && cells.some((cell) => HEADING_WORD.test(cell))) return true;
  if (DICE_ALONE.test(cells[0] ?? '') && !above.some(diceIn)) return true;
  const setApart = below.every((other) => other.bulleted || other.cells.length > 1);
  if (cells.length === 1 && (TITLE.test(cells[0] ?? '') || setApart)) return true;
  // Only the bare die counts: "2d6 wolves" could as well be a result.
  const hasFormula = [...above, line, next].some(
    (one) => /^1?d/.test(diceIn(one) ?? '') && !listedRanges(one),
  );
  return numbers !== 'text' && looksRanged(below, hasFormula);
}

function takeHeadings(all: Line[], numbers: NumberReading): { above: Line[]; lines: Line[] } {
  const above: Line[] = [];
  for (const [index, line] of all.slice(0, MAX_LINES_ABOVE).entries()) {
    if (!isHeading(line, above, all.slice(index + 1, MAX_TABLE_ROWS), numbers)) break;
    above.push(line);
    // What follows the names of the columns is a row, whatever it looks like.
    if (line.cells.length > 1) break;
  }
  const lines = all.slice(above.length);
  const column = above.at(-1)?.cells.findIndex((cell) => /^weights?$/i.test(cell)) ?? -1;
  if (column === -1) return { above, lines };
  return {
    above,
    lines: lines.map((line) => ({
      ...line,
      cells: line.cells.toSpliced(column, 1),
      weight: line.cells[column],
    })),
  };
}

/** A line such as "1, 3, 5 Rain" gives a row for each of its ranges. */
function readRows(line: Line, numbered: Numbered | undefined, reading: NumberReading): ListRow[] {
  let text = textOf(line.cells);
  let weight = line.weight || undefined;
  let ranges: ListRow['range'][] = [null];
  if (numbered) text = numbered.rest.replace(SEPARATOR, '');
  if (reading === 'ranges') {
    if (!numbered) throw new Refusal('It does not start with a range such as 7 or 2-5.');
    ranges = numbered.ranges.map((range) => parseOrRefuse(rowRange, range));
  } else if (numbered) {
    const [[low, high]] = numbered.ranges;
    if (low !== high) throw new Refusal('It starts with a range, which is no weight.');
    weight = String(low);
  } else if (reading !== 'text') {
    const mark = WEIGHT_BEFORE.exec(text) ?? WEIGHT_AFTER.exec(text);
    weight ??= mark?.[1];
    text = text.replace(mark?.[0] ?? /^\d+[.)]\s+/, '');
  }
  return ranges.map((range) => ({
    range,
    weight: parseOrRefuse(rowWeight, readNumber(weight ?? '1')),
    text: parseOrRefuse(rowText, text),
  }));
}

/** Reads a plain, bulleted or numbered list, a Markdown table, or cells from a spreadsheet. */
export function readList(list: string, numbers: NumberReading = 'guess'): PastedTable {
  const { above, lines } = takeHeadings(linesOf(list), numbers);
  if (lines.length === 0) throw new Refusal('The list is empty: write one result on each line.');
  assertRowCount(lines.length);
  const named = above.map(diceIn).findLast(Boolean);
  const reading = numbers === 'guess' && looksRanged(lines, !!named) ? 'ranges' : numbers;
  let numbered: (Numbered | undefined)[] = [];
  if (reading === 'ranges') numbered = numbersOf(lines);
  if (reading === 'weights') numbered = lines.map(firstRange);
  const rows = lines.flatMap((line, index) => {
    try {
      return readRows(line, numbered[index], reading);
    } catch (error) {
      throw new Refusal(`Line ${line.number} cannot be read. ${messageOf(error)}`);
    }
  });
  assertRowCount(rows.length);
  const headings = above.map(({ cells }) => textOf(cells));
  return { formula: formulaFor(rangesOf(rows), named), rows, headings };
}
