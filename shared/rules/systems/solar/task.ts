// What the game master is asked about the use of a power, and the factors that follow from it.
import { keysOf } from '#shared/values.ts';
import type { Term } from '#shared/rules/figure.ts';
import {
  type Asked,
  askChoice,
  askIf,
  askNumber,
  type Question,
} from '#shared/rules/world/questions.ts';
import {
  ATTITUDES,
  factorTerm,
  isOffTheChart,
  SECONDS_IN,
  TOP_FACTOR,
  type Unit,
} from './factors.ts';
import { type Factor, type Power, powerNamed } from './powers.ts';

const ASTRAL_PENALTY = 5;

function forFactor<Answer>(factor: Factor, ask: Question<Answer>): Question<Answer | undefined> {
  return askIf(
    ({ world }, { power }) => powerNamed(String(power), world.charts).factors.includes(factor),
    ask,
  );
}

const measure = (label: string): Question<number> => askNumber(label, 0, 1_000_000);

/** Follows a question named `power`. */
export const taskQuestions = {
  range: forFactor('range', measure('Range in feet')),
  throw: forFactor('throw', measure('Feet to move it')),
  radius: forFactor('radius', measure('Radius in feet')),
  duration: forFactor('duration', measure('Duration')),
  unit: forFactor('duration', askChoice('Counted in', keysOf(SECONDS_IN))),
  speed: forFactor('speed', measure('Speed in mph')),
  weight: forFactor('weight', measure('Weight in pounds')),
  targets: forFactor('targets', askNumber('Targets', 0, 999, 1)),
  attitude: forFactor('attitude', askChoice('Their attitude', ATTITUDES)),
  INT: forFactor('mind', askNumber('Their highest INT', 0, 999, 10)),
  theirKa: forFactor('mind', askNumber('Their solar-ka, if awakened', 0, 999)),
  attack: forFactor('attack', askNumber('Solar-ka of the attack', 0, 999, 10)),
  accuracy: forFactor('accuracy', askNumber('Accuracy, 0 to 20', 0, TOP_FACTOR)),
};
type Task = Asked<typeof taskQuestions>;

export function secondsOf({ duration = 0, unit = 'seconds' }: Task): number {
  return duration * SECONDS_IN[unit];
}

export function factorsOf(
  power: Power,
  task: Task,
  psychic: { spaceIsPrimary: boolean; astral: boolean },
): { terms: Term[]; warnings: string[] } {
  const terms: Term[] = [];
  const warnings: string[] = [];
  function add(label: string, value: number | undefined): void {
    if (value !== undefined) terms.push({ label, value });
  }
  function measured(label: string, unit: Unit, amount: number | undefined): number {
    if (amount === undefined) return 0;
    if (isOffTheChart(unit, amount))
      warnings.push(`${label} is past the end of the factor chart, and counts as ${TOP_FACTOR}.`);
    const term = factorTerm(label, unit, amount);
    terms.push(term);
    return term.value;
  }

  const range = measured('Range', 'feet', task.range);
  if (power.trait === 'far sense' && psychic.spaceIsPrimary)
    add('Half the range, with Space as primary', -Math.floor(range / 2));
  if (psychic.astral && task.range !== undefined && power.trait !== 'leaves the body')
    add('Out of the body', ASTRAL_PENALTY);
  measured('Moved', 'feet', task.throw);
  measured('Radius', 'feet', task.radius);
  measured('Duration', 'seconds', task.duration && secondsOf(task));
  measured('Speed', 'mph', task.speed);
  measured('Weight', 'pounds', task.weight);
  add('Targets', task.targets);
  if (task.attitude) add(task.attitude, ATTITUDES.indexOf(task.attitude));
  if (task.theirKa) add('Their solar-ka', task.theirKa);
  else add('Half their INT', task.INT && Math.ceil(task.INT / 2));
  add('Solar-ka of the attack', task.attack);
  add('Accuracy', task.accuracy);
  return { terms, warnings };
}
