import { sum, sumBy } from 'es-toolkit';
import type { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { type Figure, figure, sumOf } from '#shared/rules/figure.ts';
import { oneOf } from '../inputs.ts';
import { keysOf } from '#shared/values.ts';
import { atLevel, convertPp, levelOnePp, type Power } from './powers.ts';

/** PP found at levels 1 to 5. */
const YIELDS = {
  Miniscule: [20, 10, 10, 5, 5],
  Small: [30, 20, 10, 10, 5],
  Medium: [40, 30, 20, 10, 10],
  Big: [50, 40, 30, 20, 10],
  Enormous: [60, 50, 40, 30, 20],
  Giant: [70, 60, 50, 40, 30],
  Colossal: [80, 70, 60, 50, 40],
};
export const SIZES = keysOf(YIELDS);
export type Size = keyof typeof YIELDS;
export const sizeNamed = (title: string): z.ZodEnum<{ [Key in Size]: Key }> => oneOf(title, SIZES);

export const yieldOf = (size: Size, level: number): number => atLevel(YIELDS[size], level);

/** How many faces of the d100 give each level. The bands run on from each other, up to 100. */
const WIDTHS: [leastGnosis: number, widths: number[]][] = [
  [0, [1, 0, 0, 0, 0]],
  [10, [80, 20, 0, 0, 0]],
  [15, [60, 20, 20, 0, 0]],
  [20, [40, 20, 20, 20, 0]],
  [25, [20, 20, 20, 20, 20]],
  [30, [0, 20, 20, 20, 40]],
  [40, [0, 0, 20, 20, 60]],
  [50, [0, 0, 0, 20, 80]],
];

const widthsAt = (gnosis: number): number[] =>
  WIDTHS.findLast(([least]) => gnosis >= least)?.[1] ?? [];

export const topLevel = (gnosis: number): number =>
  widthsAt(gnosis).findLastIndex((width) => width > 0) + 1;

export type Band = [low: number, high: number] | null;

/** The creature or object that is harvested, and the skill of whoever cuts it. */
export interface Quarry {
  gnosis: number;
  creatureLevel?: number;
  sizeSteps?: number;
  surgeonsHands?: boolean;
  /** In place of the book's table. */
  widths?: number[];
}

export function bandsOf(quarry: Quarry): Band[] {
  const { creatureLevel = 0, sizeSteps = 0, surgeonsHands } = quarry;
  const [first = 0, ...higher] = quarry.widths ?? widthsAt(quarry.gnosis);
  const open = higher.filter((width) => width > 0).length;
  const earned = Math.max(0, Math.floor((creatureLevel - 10) / 2));
  const shift = open > 0 ? Math.min(earned, Math.floor(first / open)) : 0;
  const widths = [first - shift * open, ...higher.map((width) => width && width + shift)];
  const trim = sizeSteps * (surgeonsHands ? 1 : 2);
  return widths.map((width, index) => {
    const low = 101 - sum(widths.slice(index));
    return width > trim ? [low, low + width - 1 - trim] : null;
  });
}

export function bandsFigure(quarry: Quarry): Figure<Band[]> {
  const bands = bandsOf(quarry);
  const terms = bands.map((band, index) => ({
    label: `Level ${index + 1}${band ? `, on ${band.join('–')}` : ''}`,
    value: band ? band[1] - band[0] + 1 : 0,
  }));
  return figure('Chance in 100', bands, 'By Gnosis and level, less the trim of a piece', terms);
}

/** 0 where the roll falls in a gap. */
export const levelFound = (bands: Band[], roll: number): number =>
  bands.findIndex((band) => band && roll >= band[0] && roll <= band[1]) + 1;

export const stepsBelow = (whole: Size, piece: Size): number =>
  SIZES.indexOf(whole) - SIZES.indexOf(piece);

export function pieceSteps(whole: Size, piece: Size): number {
  const steps = stepsBelow(whole, piece);
  if (steps < 0 || steps > 3)
    throw new Refusal(`A piece is 1 to 3 sizes smaller, so ${whole} gives no ${piece} piece.`);
  return steps;
}

/** The share of the body that the pieces use; infinite if one cannot be cut from it. */
export function shareUsed(whole: Size, pieces: Partial<Record<Size, number>>): number {
  return sumBy(SIZES, (piece) => {
    const [count = 0, steps] = [pieces[piece], stepsBelow(whole, piece)];
    return count > 0 && (steps < 0 || steps > 3) ? Infinity : count / 2 ** steps;
  });
}

export function searchMinutes(size: Size, known = false): Figure {
  const steps = stepsBelow(size, 'Medium');
  return figure(
    'Minutes to search',
    Math.ceil(2 ** steps / (known ? 2 : 1)),
    '1, doubled for each size above Medium; halved for a known part',
    { 'Sizes above Medium': steps },
  );
}

export function extractMinutes(pp: number, level: number): Figure {
  return sumOf('Minutes to extract', 'PP / 10, rounded up, + level', {
    'PP / 10': Math.ceil(pp / 10),
    Level: level,
  });
}

export function variedLevel(level: number, roll: number): number {
  if (roll <= 25) return Math.max(1, level - 1);
  return roll >= 76 ? Math.min(5, level + 1) : level;
}

export const piecePresence = (presence: number, steps: number): number =>
  Math.max(0, presence - 50 * steps);

export const itemGnosis = (presence: number): number =>
  Math.max(0, Math.floor((presence - 50) / 5));

export function salvage(powers: Power[], level: number): Figure {
  const total = levelOnePp(powers).value;
  return figure(
    'PP recovered',
    level > 0 ? 5 * Math.floor(convertPp(total / 2, 1, level) / 5) : 0,
    'Half of all its PP, converted to the level rolled, rounded down to a multiple of 5',
    { 'Level 1 PP': total, Level: level },
  );
}
