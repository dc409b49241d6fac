import { Refusal } from '#shared/refusal.ts';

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
  // A d10 shows its ten as 0, so "9-0" ends at 10.
  const endsAtTen = second === '0' && start > 0 && start < 10;
  const end = orMore ? FARTHEST : endsAtTen ? 10 : readEnd(second ?? first);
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

/**
 * A d66 is two d6, read as tens and units, and so are d666, d88 and their like. The rows tell it
 * from a die of 66 sides: they name no number such as 7 or 20. Without `sides` they must run from
 * 11 to the top.
 */
export function digitDice(ranges: Range[], sides?: number): string | undefined {
  const [low, high] = spanOf(ranges) ?? [];
  const top = String(sides ?? high);
  if (!/^[3468]{2,3}$/.test(top) || (!sides && String(low) !== '1'.repeat(top.length)))
    return undefined;
  const faces = top.split('');
  const canShow = new RegExp(`^${faces.map((face) => `[1-${face}]`).join('')}$`);
  const ends = ranges.flat().filter((end) => Math.abs(end) < FARTHEST);
  if (ends.length === 0 || !ends.every((end) => canShow.test(String(end)))) return undefined;
  const places = ['*100', '*10', ''].slice(-faces.length);
  return faces.map((face, index) => `1d${face}${places[index]}`).join('+');
}

/** What dice mean over these rows: a d66 may be two dice, and a d10 may be numbered from 0 to 9. */
export function diceAsMeant(named: string, ranges: Range[]): string {
  const sides = Number(/^\s*1?d(\d+)\s*$/i.exec(named.replace('%', '100'))?.[1]);
  if (!sides) return named;
  const [low, high] = spanOf(ranges) ?? [];
  if (low === 0 && high === sides - 1) return `1d${sides}-1`;
  return digitDice(ranges, sides) ?? named;
}

/** The dice that rows with these ranges most likely mean: 2 to 12 is 2d6. Null with no ranges. */
export function formulaFor(ranges: Range[], named?: string): string | null {
  const span = spanOf(ranges);
  if (!span) return null;
  if (named) return diceAsMeant(named, ranges);
  const [low, high] = span;
  if (low >= 2 && low <= 4 && COMMON_DICE.includes(high / low)) return `${low}d${high / low}`;
  const offset = low - 1;
  return digitDice(ranges) ?? `1d${high - offset}${offset > 0 ? '+' : ''}${offset || ''}`;
}
