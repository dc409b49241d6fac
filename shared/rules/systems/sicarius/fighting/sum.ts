import { withOdds } from '#shared/rules/dice/infinite.ts';
import { type Figure, figure, type Term } from '#shared/rules/figure.ts';

/** A sum that lists its terms only when someone will read them, so that the simulator can share it. */
export class Sum {
  value = 0;
  readonly #terms: Term[] | undefined;

  constructor(explained: boolean) {
    this.#terms = explained ? [] : undefined;
  }

  add(label: string, value: number, house?: boolean): this {
    this.value += value;
    if (this.#terms && (value !== 0 || this.#terms.length === 0))
      this.#terms.push({ label, value, house });
    return this;
  }

  /** Adds the value at once, and the terms one by one. */
  include(other: Sum): this {
    this.value += other.value;
    this.#terms?.push(...(other.#terms ?? []));
    return this;
  }

  get terms(): Term[] {
    return this.#terms?.filter(({ value }) => value !== 0) ?? [];
  }

  figure(label: string, formula: string, section?: string): Figure {
    return { ...figure(label, this.value, formula, this.#terms), section };
  }

  chance(label: string, section?: string): Figure {
    return withOdds(this.figure(label, 'The rank, and all that helps or hinders', section));
  }
}
