import { distributionOf } from './distribution.ts';
import { type DiceRoll, type DiceValues, type Formula, rollDice, throwDice } from './expression.ts';
import type { DieSource } from './random.ts';

type Check = NonNullable<Formula['check']>;

export interface Verdict {
  comparison: Check['comparison'];
  /** With the difficulty counted in. */
  target: number;
  success: boolean;
  margin: number;
}

export type FormulaRoll = DiceRoll & { verdict?: Verdict };

/** A negative difficulty is hard, whichever way the check runs. */
function judgeRoll(
  { comparison }: Check,
  total: number,
  against: number,
  difficulty: number,
): Verdict {
  const under = comparison.startsWith('<');
  const target = under ? against + difficulty : against - difficulty;
  const margin = under ? target - total : total - target;
  return {
    comparison,
    target,
    margin,
    success: comparison.endsWith('=') ? margin >= 0 : margin > 0,
  };
}

export function rollFormula(
  { roll, check }: Formula,
  dice: DieSource,
  values: DiceValues = {},
  difficulty = 0,
): FormulaRoll {
  const rolled = rollDice(roll, dice, values);
  if (!check) return rolled;
  const against = throwDice(check.target, dice, values).total;
  return { ...rolled, verdict: judgeRoll(check, rolled.total, against, difficulty) };
}

/** For each total of the roll, how likely it is, and how likely it is to come up and succeed. */
export function oddsOfFormula(
  { roll, check }: Formula,
  values: DiceValues = {},
  difficulty = 0,
): { total: number; probability: number; succeeds: number }[] {
  const totals = [...distributionOf(roll, values)];
  if (!check) return totals.map(([total, probability]) => ({ total, probability, succeeds: 0 }));
  // Both lists run from low to high, so one pass finds the targets that each total passes.
  const targets = [...distributionOf(check.target, values)];
  if (check.comparison.startsWith('<')) for (const list of [totals, targets]) list.reverse();
  let [passed, next] = [0, 0];
  const odds = totals.map(([total, probability]) => {
    for (let target = targets[next]; target; target = targets[++next]) {
      if (!judgeRoll(check, total, target[0], difficulty).success) break;
      passed += target[1];
    }
    return { total, probability, succeeds: probability * passed };
  });
  return odds.sort((a, b) => a.total - b.total);
}
