import { identity, sumBy } from 'es-toolkit';
import { Refusal } from '#shared/refusal.ts';
import { constantOf, type DiceExpression, type DiceValues } from './expression.ts';
import { combine, type Fraction, fractionOf, negated, roundedDown } from './fraction.ts';
import { infiniteOdds } from './infinite.ts';
import { among, type DiceTerm, keepsAll, worthOf } from './term.ts';

const MAX_STEPS = 2_000_000;
/** Adding into an array is this much quicker than into a map. */
const ADDITIONS_IN_A_STEP = 30;
/** Making a new outcome costs about as much as this many additions of odds. */
const STEPS_FOR_AN_OUTCOME = 10;
/** An exploding die is followed until it is less likely than this to go on. */
const NEGLIGIBLE = 1e-12;

/** The probability of each total. */
export type Distribution = Map<number, number>;
type Outcome = [value: Fraction, probability: number];
type Spend = (steps: number) => void;

function add(odds: Distribution, total: number, probability: number): void {
  odds.set(total, (odds.get(total) ?? 0) + probability);
}

/** How likely a face is to be the one that stands after any rerolls. */
function oddsAfterRerolls({ reroll }: DiceTerm, sides: number, face: number): number {
  if (!reroll) return 1 / sides;
  const [lowest, highest] = reroll.faces;
  const rerolled = Math.max(0, Math.min(highest, sides) - Math.max(lowest, 1) + 1);
  const stands = Number(!among(reroll.faces, face));
  return reroll.repeats ? stands / (sides - rerolled) : (stands + rerolled / sides) / sides;
}

/** The odds of what one die comes to, when each of its faces adds its `worth`. */
function oneDie(term: DiceTerm, worth: (face: number) => number, spend: Spend): Distribution {
  const { sides, explodesFrom } = term;
  if (sides === 'infinite') return infiniteOdds(NEGLIGIBLE);
  const settled: Distribution = new Map();
  let rolling: Distribution = new Map([[0, 1]]);
  for (let first = true; sumBy([...rolling], ([, odds]) => odds) > NEGLIGIBLE; first = false) {
    spend(rolling.size * sides * STEPS_FOR_AN_OUTCOME);
    const next: Distribution = new Map();
    for (const [sum, before] of rolling) {
      for (let face = 1; face <= sides; face += 1) {
        const odds = first ? oddsAfterRerolls(term, sides, face) : before / sides;
        if (odds > 0) add(face >= explodesFrom ? next : settled, sum + worth(face), odds);
      }
    }
    rolling = next;
  }
  return settled;
}

function sumOfAll(die: Distribution, count: number, spend: Spend): Distribution {
  const faces = [...die.keys()].sort((a, b) => a - b);
  const [lowest = 0, highest = 0] = [faces[0], faces.at(-1)];
  const width = count * (highest - lowest) + 1;
  spend((die.size * width * count) / 2 / ADDITIONS_IN_A_STEP + width);
  // By the sum less its lowest possible value.
  let sums = Float64Array.of(1);
  for (let rolled = 0; rolled < count; rolled += 1) {
    const next = new Float64Array(sums.length + highest - lowest);
    for (const [face, probability] of die) {
      for (let sum = 0, to = face - lowest; sum < sums.length; sum += 1, to += 1) {
        next[to] = (next[to] ?? 0) + (sums[sum] ?? 0) * probability;
      }
    }
    sums = next;
  }
  const odds: Distribution = new Map();
  sums.forEach(
    (probability, sum) => probability > 0 && odds.set(sum + count * lowest, probability),
  );
  return odds;
}

/** Deals out the dice in sorted order, a face at a time, so that each die's rank is known. */
function sumOfKept(die: Distribution, term: DiceTerm, spend: Spend): Distribution {
  const { count, kept } = term;
  const noneDealt = (): Distribution[] => Array.from({ length: count + 1 }, () => new Map());
  let byDealt = noneDealt().with(0, new Map([[0, 1]]));
  for (const [face, probability] of [...die].sort(([a], [b]) => a - b)) {
    const next = noneDealt();
    for (const [dealt, sums] of byDealt.entries()) {
      spend((sums.size + 1) * (count - dealt + 1));
      let ways = 1;
      for (const [more, target] of next.slice(dealt).entries()) {
        const counted = Math.max(0, Math.min(dealt + more, kept[1]) - Math.max(dealt, kept[0]));
        for (const [sum, before] of sums)
          add(target, sum + counted * worthOf(term, face), before * ways);
        ways *= (probability * (count - dealt - more)) / (more + 1);
      }
    }
    byDealt = next;
  }
  return byDealt[count] ?? new Map();
}

function outcomesOf(node: DiceExpression, values: DiceValues, spend: Spend): Outcome[] {
  if (node.type === 'dice') {
    // Dice are kept by what they show, and only then counted.
    const sums = keepsAll(node)
      ? sumOfAll(
          oneDie(node, (face) => worthOf(node, face), spend),
          node.count,
          spend,
        )
      : sumOfKept(oneDie(node, identity, spend), node, spend);
    return Array.from(sums, ([sum, probability]) => [fractionOf(sum), probability]);
  }
  if (node.type === 'minus') {
    return outcomesOf(node.of, values, spend).map(([value, odds]) => [negated(value), odds]);
  }
  if (node.type !== 'operation') return [[fractionOf(constantOf(node, values)), 1]];
  const lefts = outcomesOf(node.left, values, spend);
  const rights = outcomesOf(node.right, values, spend);
  spend(lefts.length * rights.length * STEPS_FOR_AN_OUTCOME);
  const merged = new Map<string, Outcome>();
  for (const [left, leftOdds] of lefts) {
    for (const [right, rightOdds] of rights) {
      const value = combine(node.operator, left, right);
      const key = value.join('/');
      merged.set(key, [value, (merged.get(key)?.[1] ?? 0) + leftOdds * rightOdds]);
    }
  }
  return [...merged.values()];
}

/** Every total that the formula can give, from low to high. It is counted out, not sampled. */
export function distributionOf(expression: DiceExpression, values: DiceValues = {}): Distribution {
  const tooMany = 'These dice can fall in too many ways to work out their odds.';
  let steps = 0;
  const outcomes = outcomesOf(expression, values, (more) => {
    steps += more;
    if (steps > MAX_STEPS) throw new Refusal(tooMany);
  });
  const totals: Distribution = new Map();
  for (const [value, probability] of outcomes) add(totals, roundedDown(value), probability);
  return new Map([...totals].sort(([a], [b]) => a - b));
}
