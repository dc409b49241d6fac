import { Refusal } from '../../refusal.ts';
import { formatNumber } from '../../text/numbers.ts';
import type { Dice } from './random.ts';

export const MAX_DICE = 1000;
export const MAX_SIDES = 1_000_000;
const MAX_EXPLOSIONS = 1000;

/** Dice of one size, such as `4d6!kh3`. */
export interface DiceTerm {
  type: 'dice';
  count: number;
  sides: number;
  /** A die that shows this or more is rolled again, and the new roll is added to it. */
  explodesFrom: number;
  /** The dice that count, as a slice of all of them sorted from low to high. */
  kept: [from: number, to: number];
}

const TERM = /^(\d*)d(\d+|%)((?:!(?:>=?\d+)?|(?:k[hl]?|d[hl])\d*)*)/i;
const MODIFIER = /!(?:(>=?)(\d+))?|(k[hl]?|d[hl])(\d*)/g;

function narrowed([from, to]: DiceTerm['kept'], mode: string, count: number): DiceTerm['kept'] {
  if (mode === 'dh') return [from, to - count];
  if (mode === 'dl') return [from + count, to];
  return mode === 'kl' ? [from, from + count] : [to - count, to];
}

/** The dice term with which the text starts, if any. Keeps and drops apply from left to right. */
export function readTerm(text: string): { term: DiceTerm; length: number } | undefined {
  const [source, countText, sidesText, modifiers = ''] = TERM.exec(text) ?? [];
  if (source === undefined) return undefined;
  const count = countText ? Number(countText) : 1;
  const sides = sidesText === '%' ? 100 : Number(sidesText);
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
  for (const [, comparison, face, mode, amount] of modifiers.toLowerCase().matchAll(MODIFIER)) {
    if (mode) {
      const many = amount ? Number(amount) : 1;
      if (many > term.kept[1] - term.kept[0]) {
        throw new Refusal(`${source} keeps or drops more dice than it has.`);
      }
      term.kept = narrowed(term.kept, mode, many);
    } else {
      term.explodesFrom = comparison ? Number(face) + (comparison === '>' ? 1 : 0) : sides;
    }
  }
  if (term.explodesFrom <= 1) {
    throw new Refusal(`${source} explodes on every face, so it would never stop.`);
  }
  return { term, length: source.length };
}

function rollDie({ sides, explodesFrom }: DiceTerm, dice: Dice): { value: number; shown: string } {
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

export function rollTerm(term: DiceTerm, dice: Dice): { total: number; working: string } {
  const rolled = Array.from({ length: term.count }, () => rollDie(term, dice));
  const kept = new Set(rolled.toSorted((a, b) => a.value - b.value).slice(...term.kept));
  const shown = rolled.map((die) => (kept.has(die) ? die.shown : `${die.shown} dropped`));
  return {
    total: [...kept].reduce((sum, { value }) => sum + value, 0),
    working: `[${shown.join(', ')}]`,
  };
}
