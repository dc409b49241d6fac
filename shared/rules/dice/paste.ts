import { assertRowCount, rowRange, rowText, rowWeight } from '../../model/rolls.ts';
import { messageOf, parseOrRefuse, Refusal } from '../../refusal.ts';
import { readNumber } from '../../text/numbers.ts';
import type { Table, TableRow } from './odds.ts';
import { formulaFor, leadingRange, spanOf } from './ranges.ts';

/** What the number at the start of each line is taken for. */
export const NUMBER_READINGS = ['guess', 'ranges', 'weights', 'text'] as const;
export type NumberReading = (typeof NUMBER_READINGS)[number];

const BULLET = /^[-*+•]\s+/;
const RULE = /^[-=:|\s]*$/;
/** A bar inside `[[Vex|the stranger]]` does not end a cell. */
const CELL_BREAK = /\t|(?<!\\)\|(?![^[\]]{0,200}\]\])/;
const HEADING_DICE = /^(?:roll\s+)?\(?(\d*d(?:\d+|%)(?:\s?[+-]\s?\d*d?\d+)*)\)?(?=$|[\s:,])/i;
const HEADING_WORD = /^(roll|range|die|dice|weight|result|#)s?$/i;
const SEPARATOR = /^\s*(?:[.:),]|[-–—](?=\s))?\s*/;
const WEIGHT_BEFORE = /^(\d+)\s?[x×]\s+/i;
const WEIGHT_AFTER = /\s\((?:[x×]|weight )(\d+)\)$/i;

interface Line {
  number: number;
  cells: string[];
  /** The cell that the heading calls Weight. */
  weight?: string;
}

function linesOf(list: string): Line[] {
  return list.split(/\r\n|[\r\n]/).flatMap((raw, index) => {
    if (RULE.test(raw)) return [];
    const line = raw.trim().replace(BULLET, '');
    const cells = line.replace(/^\||\|$/g, '').split(CELL_BREAK);
    return { number: index + 1, cells: cells.map((cell) => cell.trim().replaceAll('\\|', '|')) };
  });
}

const joined = (cells: string[]): string => cells.filter(Boolean).join(', ');
const rangeOf = ({ cells }: Line): ReturnType<typeof leadingRange> => leadingRange(joined(cells));
const mostOf = <Item>(items: Item[], holds: (item: Item) => unknown): boolean =>
  items.filter(holds).length > items.length / 2;

/** "d20  Result" over numbered lines is a heading; "2d6 wolves" among other results is not. */
function takeHeading(all: Line[]): { formula?: string; lines: Line[] } {
  const [first, ...rest] = all;
  if (!first || rest.length === 0) return { lines: all };
  const [, dice] = HEADING_DICE.exec(first.cells[0] ?? '') ?? [];
  const formula = dice === first.cells[0] || mostOf(rest, rangeOf) ? dice : undefined;
  const named = first.cells.length > 1 && first.cells.some((cell) => HEADING_WORD.test(cell));
  if (!formula && !named) return { lines: all };
  const column = first.cells.findIndex((cell) => /^weights?$/i.test(cell));
  if (column === -1) return { formula, lines: rest };
  return {
    formula,
    lines: rest.map(({ number, cells }) => ({
      number,
      cells: cells.toSpliced(column, 1),
      weight: cells[column],
    })),
  };
}

/** "3 goblins" and "10 gold" start with numbers too, but have no spans, marks or order. */
function looksRanged(lines: Line[], hasFormula: boolean): boolean {
  if (!mostOf(lines, rangeOf)) return false;
  const found = lines.flatMap((line) => rangeOf(line) ?? []);
  const lows = found.map(({ range }) => range[0]);
  if (hasFormula || found.some(({ range }) => range[0] !== range[1])) return true;
  if (new Set(lows).size < Math.max(2, lows.length)) return false;
  return (
    found.every(({ rest }) => /^[.:),]/.test(rest)) ||
    lows.every((low, index) => low - index === lows[0])
  );
}

function readRow(line: Line, reading: NumberReading): TableRow {
  let text = joined(line.cells);
  let weight = line.weight || undefined;
  let range: TableRow['range'] = null;
  const leading = reading === 'ranges' || reading === 'weights' ? rangeOf(line) : undefined;
  if (leading) text = leading.rest.replace(SEPARATOR, '');
  if (reading === 'ranges') {
    if (!leading) throw new Refusal('It does not start with a range such as 7 or 2-5.');
    range = parseOrRefuse(rowRange, leading.range);
  } else if (leading) {
    const [low, high] = leading.range;
    if (low !== high) throw new Refusal('It starts with a range, which is no weight.');
    weight = String(low);
  } else if (reading !== 'text') {
    const mark = WEIGHT_BEFORE.exec(text) ?? WEIGHT_AFTER.exec(text);
    weight ??= mark?.[1];
    text = text.replace(mark?.[0] ?? /^\d+[.)]\s+/, '');
  }
  return {
    range,
    weight: parseOrRefuse(rowWeight, readNumber(weight ?? '1')),
    text: parseOrRefuse(rowText, text),
  };
}

/** Reads a plain, bulleted or numbered list, a Markdown table, or cells from a spreadsheet. */
export function readList(list: string, numbers: NumberReading = 'guess'): Table {
  const { formula, lines } = takeHeading(linesOf(list));
  if (lines.length === 0) throw new Refusal('The list is empty: write one result on each line.');
  assertRowCount(lines.length);
  const reading = numbers === 'guess' && looksRanged(lines, !!formula) ? 'ranges' : numbers;
  const rows = lines.map((line) => {
    try {
      return readRow(line, reading);
    } catch (error) {
      throw new Refusal(`Line ${line.number} cannot be read. ${messageOf(error)}`);
    }
  });
  const span = spanOf(rows.map(({ range }) => range));
  return { formula: span ? (formula?.toLowerCase() ?? formulaFor(span)) : null, rows };
}
