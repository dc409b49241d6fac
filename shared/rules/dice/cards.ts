import { Refusal } from '#shared/refusal.ts';
import type { DieSource } from './random.ts';

const BLACK = ['♠', '♣'];
const RED = ['♥', '♦'];

/** Section 4.08: a black and a red deck of ace to ten, shuffled again after each draw. */
export class Cards implements DieSource {
  readonly drawn: string[] = [];
  readonly #shuffle: DieSource;

  constructor(shuffle: DieSource) {
    this.#shuffle = shuffle;
  }

  roll(sides: number): number {
    if (sides === 10) return this.#draw(RED);
    if (sides !== 100) {
      throw new Refusal(
        `Cards stand in for a d10, a d100 or an Infinite Die, but not a d${sides}.`,
      );
    }
    return (this.#draw(BLACK) % 10) * 10 + (this.#draw(RED) % 10) || 100;
  }

  #draw(suits: string[]): number {
    const card = this.#shuffle.roll(20) - 1;
    const pips = (card % 10) + 1;
    this.drawn.push(`${pips === 1 ? 'A' : pips}${suits[Math.floor(card / 10)]}`);
    return pips;
  }
}
