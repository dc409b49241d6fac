import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Anything that dice can be read from: a seeded stream, cards, or numbers typed in. */
export interface DieSource {
  /** `fate` is for a source that asks a person, who sees signs on such a die and not 1 to 3. */
  roll(sides: number, fate?: true): number;
}

/** A repeatable stream of dice. */
export class Dice implements DieSource {
  readonly #source: ReturnType<typeof xoroshiro128plus>;

  constructor(seed: number) {
    this.#source = xoroshiro128plus(seed);
    // Neighbouring seeds start out alike; the jump takes them far apart.
    this.#source.jump();
  }

  between(low: number, high: number): number {
    return uniformInt(this.#source, low, high);
  }

  roll(sides: number): number {
    // `between` takes a remainder of doubles, which costs more than all the rest of a die.
    return 1 + Math.floor(uniformFloat64(this.#source) * sides);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }
}

export const FATE_FACES = ['−', '0', '+'];

/** A real d10 shows its ten as 0, and percentile dice show a hundred as 00. */
export const faceShown = (shown: number, sides: number): number =>
  shown === 0 && /^10+$/.test(String(sides)) ? sides : shown;
