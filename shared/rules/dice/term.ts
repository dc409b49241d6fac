import { sum } from 'es-toolkit';
import { Refusal } from '#shared/refusal.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { rollInfinite } from './infinite.ts';
import type { DieSource } from './random.ts';

export const MAX_DICE = 1000;
export const MAX_SIDES = 1_000_000;
const MAX_EXPLOSIONS = 1000;
/** Follows a die that does not count, in the working. */
export const DROPPED = ' dropped';

/** Dice of one size, such as `4d6!kh3` or `2IDkl`. */
export interface DiceTerm {
  type: 'dice';
  count: number;
  sides: number | 'infinite';
  /** A die that shows this or more is rolled again, and the new roll is added to it. */
  explodesFrom: number;
  /** The dice that count, as a slice of all of them sorted from low to high. */
  kept: [from: number, to: number];
}

const TERM = /^(\d*)(?:d(\d+|%)|id)((?:!(?:>=?\d+)?|(?:k[hl]?|d[hl])\d*)*)/i;
const MODIFIER = /!(?:(>=?)(\d+))?|(k[hl]?|d[hl])(\d*)/g;

function narrowed([from, to]: DiceTerm['kept'], mode: string, count: number): DiceTerm['kept'] {
  if (mode === 'dh') return [from, to - count];
  if (mode === 'dl') return [from + count, to];
  return mode === 'kl' ? [from, from + count] : [to - count, to];
}

/** The dice term with which the text starts, if any. Keeps and drops apply from left to right. */
export function readTerm(text: string): { term: DiceTerm; length: number } | undefined {
  const match = TERM.exec(text);
  if (!match) return undefined;
  const { 0: source, 1: countText, 2: sidesText, 3: modifiers = '' } = match;
  const count = countText ? Number(countText) : 1;
  const sides = sidesText === undefined || sidesText === '%' ? 100 : Number(sidesText);
  if (count > MAX_DICE) {
    throw new Refusal(
      `${source} is too many dice: a roll holds at most ${formatNumber(MAX_DICE)}.`,
    );
  }
  if (sides < 1 || sides > MAX_SIDES) {
    throw new Refusal(
      `A die has from 1 to ${formatNumber(MAX_SIDES)} sides, so ${source} is none.`,
    );
  }
  const term: DiceTerm = { type: 'dice', count, sides, explodesFrom: Infinity, kept: [0, count] };
  if (sidesText === undefined) term.sides = 'infinite';
  const found = modifiers === '' ? [] : modifiers.toLowerCase().matchAll(MODIFIER);
  for (const [, comparison, face, mode, amount] of found) {
    if (mode) {
      const many = amount ? Number(amount) : 1;
      if (many > term.kept[1] - term.kept[0]) {
        throw new Refusal(`${source} keeps or drops more dice than it has.`);
      }
      term.kept = narrowed(term.kept, mode, many);
    } else if (term.sides === 'infinite') {
      throw new Refusal(`${source} cannot explode: the Infinite Die already rolls on by itself.`);
    } else {
      term.explodesFrom = comparison ? Number(face) + (comparison === '>' ? 1 : 0) : sides;
    }
  }
  if (term.explodesFrom <= 1) {
    throw new Refusal(`${source} explodes on every face, so it would never stop.`);
  }
  return { term, length: source.length };
}

export interface Die {
  value: number;
  /** Every face that went into the value, if there was more than one. */
  faces: number[] | undefined;
  dropped: boolean;
}

function rollInfiniteDie(dice: DieSource): Die {
  const faces: number[] = [];
  const value = rollInfinite({
    roll(sides) {
      const face = dice.roll(sides);
      faces.push(face);
      return face;
    },
  });
  return { value, faces: faces.length > 1 ? faces : undefined, dropped: false };
}

function rollDie({ sides, explodesFrom }: DiceTerm, dice: DieSource): Die {
  if (sides === 'infinite') return rollInfiniteDie(dice);
  let face = dice.roll(sides);
  if (face < explodesFrom) return { value: face, faces: undefined, dropped: false };
  const faces = [face];
  while (face >= explodesFrom) {
    if (faces.length > MAX_EXPLOSIONS) {
      throw new Refusal(`A die exploded ${formatNumber(MAX_EXPLOSIONS)} times and was stopped.`);
    }
    faces.push((face = dice.roll(sides)));
  }
  return { value: sum(faces), faces, dropped: false };
}

export const keepsAll = ({ count, kept }: DiceTerm): boolean => kept[1] - kept[0] === count;

export function rollTerm(term: DiceTerm, dice: DieSource): Die[] {
  const rolled: Die[] = [];
  while (rolled.length < term.count) rolled.push(rollDie(term, dice));
  if (!keepsAll(term)) {
    for (const [place, die] of rolled.toSorted((a, b) => a.value - b.value).entries())
      die.dropped = place < term.kept[0] || place >= term.kept[1];
  }
  return rolled;
}

export const totalOf = (rolled: Die[]): number =>
  rolled.reduce((total, die) => (die.dropped ? total : total + die.value), 0);

export function showDice({ sides }: DiceTerm, rolled: Die[]): string {
  const show = ({ value, faces }: Die): string => {
    if (!faces) return String(value);
    return sides === 'infinite'
      ? `${faces.join(' then ')} = ${formatNumber(value)}`
      : faces.join('!+');
  };
  return `[${rolled.map((die) => show(die) + (die.dropped ? DROPPED : '')).join(', ')}]`;
}
