import { Refusal } from '../../refusal.ts';
import { formatNumber } from '../../text/numbers.ts';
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

interface Die {
  value: number;
  shown: string;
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
  return {
    value,
    shown: faces.length > 1 ? `${faces.join(' then ')} = ${formatNumber(value)}` : String(value),
  };
}

function rollDie({ sides, explodesFrom }: DiceTerm, dice: DieSource): Die {
  if (sides === 'infinite') return rollInfiniteDie(dice);
  let face = dice.roll(sides);
  const die = { value: face, shown: String(face) };
  for (let explosions = 1; face >= explodesFrom; explosions += 1) {
    if (explosions > MAX_EXPLOSIONS) {
      throw new Refusal(`A die exploded ${formatNumber(MAX_EXPLOSIONS)} times and was stopped.`);
    }
    face = dice.roll(sides);
    die.value += face;
    die.shown += `!+${face}`;
  }
  return die;
}

export const keepsAll = ({ count, kept }: DiceTerm): boolean => kept[1] - kept[0] === count;

export function rollTerm(term: DiceTerm, dice: DieSource): { total: number; working: string } {
  const rolled: Die[] = [];
  while (rolled.length < term.count) rolled.push(rollDie(term, dice));
  if (!keepsAll(term)) {
    const ranked = rolled.toSorted((a, b) => a.value - b.value);
    for (const die of [...ranked.slice(0, term.kept[0]), ...ranked.slice(term.kept[1])]) {
      die.value = 0;
      die.shown += DROPPED;
    }
  }
  let total = 0;
  let shown = '';
  for (const die of rolled) {
    total += die.value;
    shown += shown === '' ? die.shown : `, ${die.shown}`;
  }
  return { total, working: `[${shown}]` };
}
