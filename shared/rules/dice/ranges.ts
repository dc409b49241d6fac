import { Refusal } from '../../refusal.ts';

/** Both ends count. */
export type Range = [low: number, high: number];

/** Stands for the open end of "20+" or "3 or less". */
export const FARTHEST = 1_000_000_000;

const END = String.raw`[-−]?\d{1,9}`;
const LEADING_RANGE = new RegExp(
  String.raw`^(${END})(?:\s*(?:[-–—]|to|\.\.)\s*(${END})|(\+| or (?:more|higher))|( or (?:less|lower)))?(?=$|[\s:)]|[.,](?!\d))`,
  'i',
);
const COMMON_DICE = [4, 6, 8, 10, 12, 20];

/** Percentile tables print 100 as 00. */
const readEnd = (end: string): number =>
  /^00+$/.test(end) ? 10 ** end.length : Number(end.replace('−', '-'));

/** The range with which a line starts, and what follows it. */
export function leadingRange(line: string): { range: Range; rest: string } | undefined {
  const [source, first, second, orMore, orLess] = LEADING_RANGE.exec(line) ?? [];
  if (source === undefined || first === undefined) return undefined;
  const start = readEnd(first);
  const end = orMore ? FARTHEST : readEnd(second ?? first);
  // In a table from 00 to 99, "00-05" starts at zero.
  const low = orLess ? -FARTHEST : start > end && Number(first) === 0 ? 0 : start;
  return { range: [low, end], rest: line.slice(source.length) };
}

export function parseRange(typed: string): Range {
  const found = leadingRange(typed.trim());
  if (!found || found.rest !== '') {
    throw new Refusal(`"${typed.slice(0, 40)}" is not a range such as 7, 2-5, 19+ or 3 or less.`);
  }
  return found.range;
}

export function formatRange([low, high]: Range): string {
  if (low === high) return String(low);
  if (high === FARTHEST) return `${low}+`;
  if (low === -FARTHEST) return `${high} or less`;
  return low < 0 ? `${low} to ${high}` : `${low}–${high}`;
}

export const covers = (range: Range | null, total: number): boolean =>
  range !== null && range[0] <= total && total <= range[1];

/** From the lowest number that the ranges name to the highest. */
export function spanOf(ranges: (Range | null)[]): Range | undefined {
  const ends = ranges.flatMap((range) => range ?? []).filter((end) => Math.abs(end) < FARTHEST);
  return ends.length > 0 ? [Math.min(...ends), Math.max(...ends)] : undefined;
}

/** The dice that a table with this span most likely means: 2 to 12 is 2d6. */
export function formulaFor([low, high]: Range): string {
  if (low >= 2 && low <= 4 && COMMON_DICE.includes(high / low)) return `${low}d${high / low}`;
  const offset = low - 1;
  return `1d${high - offset}${offset > 0 ? '+' : ''}${offset || ''}`;
}
