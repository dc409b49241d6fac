import { compact, sumBy } from 'es-toolkit';
import { distributionOf } from './distribution.ts';
import { parseDice } from './expression.ts';
import { covers, FARTHEST, formatRange, type Range } from './ranges.ts';
import { MAX_SIDES } from './term.ts';

export interface ListRow {
  range: Range | null;
  weight: number;
  text: string;
}

/** With a formula the ranges decide, whatever the weights say. Without one the weights do. */
export interface Table {
  formula: string | null;
  rows: ListRow[];
}

export interface Odds {
  /** One for each row. */
  probabilities: number[];
  warnings: string[];
}

const MAX_NAMED = 8;

export function formatOdds(probability: number): string {
  if (probability > 0 && probability < 0.00005) return 'under 0.01%';
  if (probability >= 0.99995 && probability < 1 - 1e-9) return 'over 99.99%';
  return `${Number((probability * 100).toFixed(2))}%`;
}

function listed(items: string[]): string {
  const more = items.length - MAX_NAMED;
  return items.slice(0, MAX_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** A run of totals that the same rows cover. */
interface Stretch {
  range: Range;
  probability: number;
  rows: number[];
}

function stretchesOf(formula: string, rows: ListRow[]): Stretch[] {
  const edges = rows
    .flatMap(({ range }) => (range ? [range[0], range[1] + 1] : []))
    .sort((a, b) => b - a);
  const stretches: Stretch[] = [];
  for (const [total, probability] of distributionOf(parseDice(formula))) {
    const edgesAhead = edges.length;
    while ((edges.at(-1) ?? Infinity) <= total) edges.pop();
    const last = stretches.at(-1);
    if (last && edges.length === edgesAhead) {
      last.range[1] = total;
      last.probability += probability;
    } else {
      const covering: number[] = [];
      rows.forEach(({ range }, index) => covers(range, total) && covering.push(index));
      stretches.push({ range: [total, total], probability, rows: covering });
    }
  }
  const highest = stretches.at(-1);
  if (highest && formula.includes('!') && edges.length === 0) highest.range[1] = FARTHEST;
  return stretches;
}

function oddsByRanges(formula: string, rows: ListRow[]): Odds {
  const stretches = stretchesOf(formula, rows);
  const probabilities = rows.map(() => 0);
  for (const { rows: covering, probability } of stretches) {
    const [winner] = covering;
    if (winner !== undefined) probabilities[winner] = (probabilities[winner] ?? 0) + probability;
  }
  const named = (some: Stretch[]): string => listed(some.map(({ range }) => formatRange(range)));
  const gaps = stretches.filter((stretch) => stretch.rows.length === 0);
  const overlaps = stretches.filter((stretch) => stretch.rows.length > 1);
  const reached = new Set(stretches.flatMap((stretch) => stretch.rows));
  const outside = rows.flatMap(({ range }, index) =>
    range && !reached.has(index) ? formatRange(range) : [],
  );
  const missed = formatOdds(sumBy(gaps, (gap) => gap.probability));
  const warnings = [
    gaps.length > 0 && `No row covers ${named(gaps)}, so ${missed} of rolls give nothing.`,
    overlaps.length > 0 && `More than one row covers ${named(overlaps)}; the first of them wins.`,
    outside.length > 0 && `${formula} never rolls ${listed(outside)}.`,
    rows.some(({ range }) => !range) && 'A row without a range never comes up.',
  ];
  return { probabilities, warnings: warnings.filter((warning) => warning !== false) };
}

export const rangesOf = (rows: ListRow[]): Range[] => compact(rows.map(({ range }) => range));

export const totalWeight = (rows: ListRow[]): number => sumBy(rows, ({ weight }) => weight);

export function oddsOf({ formula, rows }: Table): Odds {
  if (rows.length === 0) return { probabilities: [], warnings: [] };
  if (formula !== null) return oddsByRanges(formula, rows);
  const total = totalWeight(rows);
  return {
    probabilities: rows.map(({ weight }) => weight && weight / total),
    warnings: total === 0 ? ['Every weight is 0, so no row can come up.'] : [],
  };
}

/** Ranges, one after the other, each as wide as its row's weight. */
export function rangesByWeight(rows: ListRow[], after = 0): (Range | null)[] {
  let used = after;
  return rows.map(({ weight }) => (weight === 0 ? null : [used + 1, (used += weight)]));
}

/** The smallest whole weights with these odds, or else the odds in millionths. */
export function weightsFor(probabilities: number[]): number[] {
  const possible = probabilities.filter((probability) => probability > 0);
  const fits = (scale: number): boolean =>
    possible.every((odds) => Math.abs(Math.round(odds * scale) / scale / odds - 1) < 1e-9);
  let scale = 1;
  while (scale < MAX_SIDES && !fits(scale)) scale += 1;
  return probabilities.map((odds) => odds && Math.max(1, Math.round(odds * scale)));
}
