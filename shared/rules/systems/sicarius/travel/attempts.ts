import { sum } from 'es-toolkit';

/** A traveller gives up after this many tries in one go. */
export const MAX_TRIES = 2000;
const NEGLIGIBLE = 1e-12;

/**
 * By the number of tries: the probability that the last of the rolls succeeds on exactly that one.
 * Each roll is tried until it succeeds, or has failed `patience` times in a row.
 */
export function triesToPass(odds: number[], patience?: number): number[] {
  const depth = patience ?? 1;
  // By roll and then by failures in a row; the extra last place is the arrival.
  let waiting = new Float64Array(odds.length * depth + 1).fill(1, 0, 1);
  const ended = [0];
  for (let open = 1; open > NEGLIGIBLE && ended.length <= MAX_TRIES;) {
    const next = new Float64Array(waiting.length);
    open = 0;
    for (let at = 0; at < waiting.length - 1; at++) {
      const [mass = 0, roll] = [waiting[at], Math.floor(at / depth)];
      const passing = mass * (odds[roll] ?? 0);
      next[(roll + 1) * depth] = (next[(roll + 1) * depth] ?? 0) + passing;
      const failed = patience === undefined ? at : at + 1;
      if (failed < (roll + 1) * depth) next[failed] = (next[failed] ?? 0) + mass - passing;
      open += mass;
    }
    ended.push(next.at(-1) ?? 0);
    waiting = next;
  }
  return ended;
}

/** Adds a d10 to a distribution of totals, dropping those beyond its length. */
function plusD10(totals: Float64Array): Float64Array {
  let window = 0;
  return totals.map((_, total) => {
    window += (totals[total - 1] ?? 0) - (totals[total - 11] ?? 0);
    return window / 10;
  });
}

/** The probability of ending within the budget, when `ended[n]` is that of ending after n payments. */
export function withinBudget(ended: number[], d10sEach: number, budget: number): number {
  if (budget < 0) return 0;
  if (budget >= 10 * d10sEach * ended.length) return sum(ended);
  let totals: Float64Array = new Float64Array(budget + 1).fill(1, 0, 1);
  let probability = 0;
  for (const mass of ended) {
    const affordable = totals.reduce((all, part) => all + part, 0);
    if (affordable < NEGLIGIBLE) break;
    probability += mass * affordable;
    for (let die = 0; die < d10sEach; die++) totals = plusD10(totals);
  }
  return probability;
}
