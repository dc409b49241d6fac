import { twistedCost } from '../play/twistedRunes.ts';

/** The most that can be spent, before a twisted rune's share, out of so much POW. */
export const plainBudget = (pow: number, twisted: boolean): number =>
  twisted ? Math.floor((2 * pow + 1) / 3) : pow;

/** The POW that a traveller is willing to spend. */
export class Budget {
  readonly #pow: number;
  readonly #twisted: boolean;
  #plain = 0;

  constructor(pow: number, twisted: boolean) {
    this.#pow = Math.max(0, pow);
    this.#twisted = twisted;
  }

  get spent(): number {
    return Math.min(this.#pow, twistedCost(this.#plain, this.#twisted));
  }

  covers(cost: number): boolean {
    return twistedCost(this.#plain + cost, this.#twisted) <= this.#pow;
  }

  /** A cost that it cannot cover empties it, to no effect. */
  pay(cost: number): boolean {
    const covered = this.covers(cost);
    this.#plain += cost;
    return covered;
  }
}
