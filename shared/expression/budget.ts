import { Refusal } from '#shared/refusal.ts';

const MAX_DEPTH = 500;
const MAX_TEXT = 1_000_000;
const CHARACTERS_A_STEP = 20;

/** Ends the whole evaluation, where any other refusal spoils only the value in hand. */
export class OverBudget extends Refusal {}

/** Counts the work of an evaluation, so that no expression can stall the app or fill its memory. */
export class Budget {
  #steps: number;
  #depth = 0;

  constructor(steps: number) {
    this.#steps = steps;
  }

  spend(steps = 1): void {
    this.#steps -= steps;
    if (this.#steps < 0) throw new OverBudget('This takes too many steps to work out.');
  }

  /** Pays for reading a text of this length. */
  read(length: number): void {
    this.spend(length / CHARACTERS_A_STEP);
  }

  /** Pays for a text of this length, before it is made. */
  write(length: number): void {
    if (length > MAX_TEXT) throw new OverBudget('This makes a text of over a million characters.');
    this.read(Math.max(0, length));
  }

  /** Starts a step inside the present one. Each that starts must `leave`. */
  enter(): void {
    this.spend();
    if (this.#depth >= MAX_DEPTH) throw new OverBudget('This is nested too deeply to work out.');
    this.#depth += 1;
  }

  leave(): void {
    this.#depth -= 1;
  }
}
