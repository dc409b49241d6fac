import { Refusal } from '#shared/refusal.ts';
import { readNumber } from '#shared/text/numbers.ts';
import { rollInfinite } from '../dice/infinite.ts';
import { type DieSource, faceShown } from '../dice/random.ts';

/** Dice that a rule asks for by name, so that each can be shown, or typed in from real dice. */
export abstract class Roller {
  /** The total of `count` dice. */
  abstract roll(label: string, sides: number, count?: number): number;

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
}

export interface Rolled extends Throw {
  total: number;
  typed: boolean;
}

/** The total of real dice, as it was typed in. Refuses one that those dice cannot show. */
export function readThrow({ label, sides, count }: Throw, typed: string | number): number {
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

function total(die: DieSource, sides: number, count: number): number {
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

  roll(label: string, sides: number, count = 1): number {
    const typed = this.#typed[this.rolled.length];
    const given = typed === undefined ? undefined : readThrow({ label, sides, count }, typed);
    const result = given ?? (this.#die && total(this.#die, sides, count));
    if (result === undefined) throw new DiceWanted({ label, sides, count });
    this.rolled.push({ label, sides, count, total: result, typed: given !== undefined });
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
    return total(this.#die, sides, count);
  }

  override infinite(_label: string): number {
    return rollInfinite(this.#die);
  }
}
