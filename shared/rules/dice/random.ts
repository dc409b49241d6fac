import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Anything that dice can be read from: a seeded stream, cards, or numbers typed in. */
export interface DieSource {
  roll(sides: number): number;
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
    return this.between(1, sides);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }
}
