import { Refusal } from '#shared/refusal.ts';
import { readNumber } from '#shared/text/numbers.ts';
import { rollInfinite } from '../dice/infinite.ts';
import { type DieSource, faceShown, FATE_FACES } from '../dice/random.ts';

/** Dice that a rule asks for by name, so that each can be shown, or typed in from real dice. */
export abstract class Roller {
  /** The total of `count` dice. */
  abstract roll(label: string, sides: number, count?: number, fate?: true): number;

  /** For a formula, each of whose dice is asked for under this name. */
  named(label: string): DieSource {
    return { roll: (sides, fate) => this.roll(label, sides, 1, fate) };
  }

  infinite(label: string): number {
    let throws = 0;
    return rollInfinite({
      roll: (sides) => this.roll(throws++ ? `${label}, again` : label, sides),
    });
  }
}

export interface Throw {
  label: string;
  sides: number;
  count: number;
  /** One Fate die, whose total is the place of its sign in `FATE_FACES`, from 1. */
  fate?: true;
}

export interface Rolled extends Throw {
  total: number;
  typed: boolean;
}

export const nameOfThrow = ({ sides, count, fate }: Throw): string =>
  `${count}d${fate ? 'F' : sides}`;

export const shownBy = ({ total, fate }: Rolled): string =>
  (fate && FATE_FACES[total - 1]) || String(total);

function readFateDie(label: string, typed: string): number {
  const worth = readNumber(typed.trim().replace(/^[-−+]$/, '$&1'));
  if (worth === -1 || worth === 0 || worth === 1) return worth + 2;
  throw new Refusal(`${label}: type −, 0 or + for a Fate die.`);
}

/** The total of real dice, as it was typed in. Refuses one that those dice cannot show. */
export function readThrow({ label, sides, count, fate }: Throw, typed: string | number): number {
  if (fate && typeof typed === 'string') return readFateDie(label, typed);
  const number = typeof typed === 'string' ? readNumber(typed) : typed;
  if (number === '') throw new Refusal(`${label}: type what ${count}d${sides} showed.`);
  const shown = typeof number === 'number' && (count === 1 ? faceShown(number, sides) : number);
  if (shown && Number.isInteger(shown) && shown >= count && shown <= count * sides) return shown;
  throw new Refusal(`${label}: ${count}d${sides} cannot show ${number}.`);
}

/** Stops a deed that has used up the typed dice. */
export class DiceWanted extends Error {
  readonly wanted: Throw;

  constructor(wanted: Throw) {
    super(`${wanted.label} needs a roll.`);
    this.wanted = wanted;
  }
}

function totalOf(die: DieSource, sides: number, count: number): number {
  let sum = 0;
  for (let left = count; left > 0; left--) sum += die.roll(sides);
  return sum;
}

/** Takes the typed totals first and then rolls, or without a die asks for more. It remembers each. */
export class RecordingRoller extends Roller {
  readonly rolled: Rolled[] = [];
  readonly #typed: number[];
  readonly #die?: DieSource;

  constructor(typed: number[], die?: DieSource) {
    super();
    this.#typed = typed;
    this.#die = die;
  }

  roll(label: string, sides: number, count = 1, fate?: true): number {
    const wanted = { label, sides, count, ...(fate && { fate }) };
    const typed = this.#typed[this.rolled.length];
    const given = typed === undefined ? undefined : readThrow(wanted, typed);
    const result = given ?? (this.#die && totalOf(this.#die, sides, count));
    if (result === undefined) throw new DiceWanted(wanted);
    this.rolled.push({ ...wanted, total: result, typed: given !== undefined });
    return result;
  }
}

/** Rolls and remembers nothing, for the clock and for simulations. */
export class QuietRoller extends Roller {
  readonly #die: DieSource;

  constructor(die: DieSource) {
    super();
    this.#die = die;
  }

  roll(_label: string, sides: number, count = 1): number {
    return totalOf(this.#die, sides, count);
  }

  override infinite(_label: string): number {
    return rollInfinite(this.#die);
  }
}
