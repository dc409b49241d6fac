import { sumBy } from 'es-toolkit';
import { Refusal } from '#shared/refusal.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { rollInfinite } from './infinite.ts';
import { type DieSource, FATE_FACES } from './random.ts';

export const MAX_DICE = 1000;
export const MAX_SIDES = 1_000_000;
const MAX_THROWS = 1000;
/** Follows a die that does not count, in the working. */
export const DROPPED = ' dropped';

/** The faces from one number to another. */
type Faces = [lowest: number, highest: number];

/** Dice of one size, such as `4d6!kh3`, `2IDkl` or `6d10cs>=8`. */
export interface DiceTerm {
  type: 'dice';
  count: number;
  sides: number | 'infinite';
  /** A Fate die has three sides, which are worth −1, 0 and +1. */
  fate?: true;
  /** A die that first shows one of these faces is thrown again, and only the new face counts. */
  reroll?: { faces: Faces; repeats: boolean };
  /** A die that shows this or more is rolled again, and the new roll is added to it. */
  explodesFrom: number;
  /** The dice that count, as a slice of all of them sorted from low to high. */
  kept: [from: number, to: number];
  /** With either, a face is worth 1 as a success and −1 as a failure, and otherwise nothing. */
  successes?: Faces;
  failures?: Faces;
}

const MODIFIER = /!(?:(>=?)(\d+))?|(k[hl]?|d[hl])(\d*)|(r[ro]?|cs|df)(?:([<>]=?|=)?(\d+))?/g;
const TERM = new RegExp(String.raw`^(\d*)(?:d(\d+|%|f)|id)((?:${MODIFIER.source})*)`, 'i');

export const among = (faces: Faces | undefined, face: number): boolean =>
  faces !== undefined && face >= faces[0] && face <= faces[1];

const counts = ({ successes, failures }: DiceTerm): boolean => Boolean(successes ?? failures);

/** What one face adds to the total. */
export function worthOf(term: DiceTerm, face: number): number {
  if (term.fate) return face - 2;
  if (!counts(term)) return face;
  return Number(among(term.successes, face)) - Number(among(term.failures, face));
}

function facesFrom(comparison: string | undefined, face: number): Faces {
  if (comparison?.startsWith('<')) return [1, comparison === '<' ? face - 1 : face];
  if (comparison?.startsWith('>')) return [comparison === '>' ? face + 1 : face, Infinity];
  return [face, face];
}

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
  const fate = sidesText?.toLowerCase() === 'f';
  const sides = fate ? 3 : sidesText === undefined || sidesText === '%' ? 100 : Number(sidesText);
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
  if (fate) term.fate = true;
  const found = modifiers === '' ? [] : modifiers.toLowerCase().matchAll(MODIFIER);
  for (const [, comparison, face, mode, amount, test, relation, tested] of found) {
    if (mode) {
      const many = amount ? Number(amount) : 1;
      if (many > term.kept[1] - term.kept[0]) {
        throw new Refusal(`${source} keeps or drops more dice than it has.`);
      }
      term.kept = narrowed(term.kept, mode, many);
    } else if (fate || (test && term.sides === 'infinite')) {
      throw new Refusal(`${source} is no roll: these dice can only be kept or dropped.`);
    } else if (test) {
      const faces = facesFrom(relation, Number(tested ?? (test === 'cs' ? sides : 1)));
      if (test === 'cs') term.successes = faces;
      else if (test === 'df') term.failures = faces;
      else if (term.reroll) throw new Refusal(`${source} rerolls twice; write a range, as in r<3.`);
      else term.reroll = { faces, repeats: test === 'rr' };
    } else if (term.sides === 'infinite') {
      throw new Refusal(`${source} cannot explode: the Infinite Die already rolls on by itself.`);
    } else {
      term.explodesFrom = comparison ? Number(face) + (comparison === '>' ? 1 : 0) : sides;
    }
  }
  if (term.explodesFrom <= 1) {
    throw new Refusal(`${source} explodes on every face, so it would never stop.`);
  }
  if (term.reroll?.repeats && among(term.reroll.faces, 1) && among(term.reroll.faces, sides)) {
    throw new Refusal(`${source} rerolls every face, so it would never stop.`);
  }
  if (counts(term) && term.explodesFrom <= sides && !keepsAll(term)) {
    throw new Refusal(`${source} cannot explode, drop dice and count successes all at once.`);
  }
  return { term, length: source.length };
}

export interface Die {
  value: number;
  /** Every face that went into the value, if there was more than one. */
  faces: number[] | undefined;
  dropped: boolean;
  /** What it adds to the total, where that is not its value. */
  worth?: number;
  /** The faces that were thrown again. */
  rerolled?: number[];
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

function rollDie(term: DiceTerm, dice: DieSource): Die {
  const { sides, explodesFrom, reroll } = term;
  if (sides === 'infinite') return rollInfiniteDie(dice);
  const die: Die = { value: dice.roll(sides, term.fate), faces: undefined, dropped: false };
  while (reroll && among(reroll.faces, die.value) && (reroll.repeats || !die.rerolled)) {
    assertStops((die.rerolled ??= []), 'was rerolled');
    die.rerolled.push(die.value);
    die.value = dice.roll(sides);
  }
  for (let face = die.value; face >= explodesFrom; die.value += face) {
    assertStops((die.faces ??= [face]), 'exploded');
    die.faces.push((face = dice.roll(sides)));
  }
  if (term.fate || counts(term))
    die.worth = sumBy(die.faces ?? [die.value], (face) => worthOf(term, face));
  return die;
}

function assertStops(faces: number[], what: string): void {
  if (faces.length > MAX_THROWS)
    throw new Refusal(`A die ${what} ${formatNumber(MAX_THROWS)} times and was stopped.`);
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
  rolled.reduce((total, die) => (die.dropped ? total : total + (die.worth ?? die.value)), 0);

export function showDice({ sides, fate }: DiceTerm, rolled: Die[]): string {
  const show = ({ value, faces, worth = 0 }: Die): string => {
    if (fate) return FATE_FACES[value - 1] ?? '';
    if (faces && sides === 'infinite') return `${faces.join(' then ')} = ${formatNumber(value)}`;
    return (faces?.join('!+') ?? value) + (worth < 0 ? '✗' : '✓').repeat(Math.abs(worth));
  };
  const shown = rolled.flatMap((die) => [
    ...(die.rerolled ?? []).map((face) => face + DROPPED),
    show(die) + (die.dropped ? DROPPED : ''),
  ]);
  return `[${shown.join(', ')}]`;
}
