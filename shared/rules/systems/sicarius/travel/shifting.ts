import { range, sum, sumBy } from 'es-toolkit';
import { chanceOf, probabilityAtOrUnder, withOdds } from '#shared/rules/dice/infinite.ts';
import type { Figure } from '#shared/rules/figure.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import { D10_MEAN } from '../formulas/checks.ts';
import { shift } from '../formulas/crossing.ts';
import { backfires } from '../play/twistedRunes.ts';
import { plainBudget, Budget } from './budget.ts';
import { levelAfter, type Route } from './route.ts';
import { MAX_TRIES, triesToPass, withinBudget } from './attempts.ts';
import {
  arrivalFigure,
  expectedPow,
  expectedTurns,
  type Forecast,
  hazardFigure,
  percent,
  tenths,
  type Traveller,
  triesExpected,
  type Trip,
  type Way,
} from './way.ts';

/** A kind of Shifting: the steps that a success covers, and the d10s of POW and the CT of a try. */
interface Manner {
  name: string;
  steps: number;
  d10s: number;
  turns: number;
  breach: boolean;
  /** For one who follows a trail: the rolls that pick it up, from the Shift rank. */
  pickUp?(rank: number): Figure[];
}

const HAZARD_PER_TURN = 3;
const TRAIL_PENALTY = 10;
const TRAIL_PATIENCE = 3;

function chanceAt(manner: Manner, route: Route, rank: number, taken: number): Figure {
  const { chance } = shift.run({ rank, chaos: levelAfter(route, taken), breach: manner.breach });
  if (!manner.pickUp) return chance;
  const terms = [...chance.terms, { label: 'Following a trail', value: -TRAIL_PENALTY }];
  return withOdds({ ...chance, value: chance.value - TRAIL_PENALTY, terms });
}

/** The probability that no mishap comes before the arrival. */
function unscathed(ended: number[]): number {
  let safe = 1;
  return sumBy(
    ended,
    (mass, turn) => mass * (safe *= Math.max(0, 1 - (HAZARD_PER_TURN * turn) / 100)),
  );
}

function forecast(manner: Manner, route: Route, traveller: Traveller): Forecast {
  const { rank, twisted, mastery, pow } = traveller;
  const chances = range(0, route.steps, manner.steps).map((at) =>
    chanceAt(manner, route, rank, at),
  );
  const odds = chances.map(({ value }) => probabilityAtOrUnder(value));
  const ended = triesToPass(odds, manner.pickUp && TRAIL_PATIENCE);
  const tries = sum(odds.map(triesExpected));
  const terms = { 'Rolls to make': odds.length, 'Expected tries': tenths(tries) };
  const inTime = withinBudget(ended, manner.d10s, plainBudget(pow, twisted));
  const gates = [
    ...(mastery < 100 ? [{ label: 'Mastery of Prime', probability: mastery / 100 }] : []),
    ...(manner.pickUp?.(rank) ?? []),
  ];
  const hardest = chances.reduce((worst, next) => (next.value < worst.value ? next : worst));
  return {
    chance: { ...hardest, label: 'Hardest roll' },
    pow: expectedPow(tries * manner.d10s * D10_MEAN, twisted, `${manner.d10s}d10 a try`, terms),
    turns: expectedTurns(tries * manner.turns, `${manner.turns} a try`, terms),
    hazard: manner.breach
      ? hazardFigure(
          1 - unscathed(ended),
          '3% in the first CT, and 3% more in each after it',
          terms,
        )
      : hazardFigure(0, 'A Shift has no hazard of its own', terms),
    arrival: arrivalFigure(
      gates.reduce((all, { probability = 1 }) => all * probability, inTime),
      'The exact chance of making every roll before the POW is gone, mishaps aside',
      {
        'POW to spend': pow,
        'All rolls made in time, %': percent(inTime),
        ...Object.fromEntries(
          gates.map(({ label, probability = 1 }) => [`${label}, %`, percent(probability)]),
        ),
      },
    ),
  };
}

function travel(
  manner: Manner,
  route: Route,
  { rank, pow, twisted }: Traveller,
  dice: Roller,
  pressOn: boolean,
): Trip {
  const budget = new Budget(pow, twisted);
  const mishaps: number[] = [];
  let [taken, tries, failures, unrested, backfired] = [0, 0, 0, 0, 0];
  const end = (halt?: Trip['halt']): Trip => {
    const [level, turns] = [levelAfter(route, taken), tries * manner.turns];
    return { taken, level, tries, pow: budget.spent, turns, mishaps, backfired, halt };
  };

  const pickUp = manner.pickUp?.(rank) ?? [];
  if (pickUp.some(({ label, value }) => dice.infinite(label) > value)) return end('trail');
  while (taken < route.steps) {
    if (tries === MAX_TRIES) return end('tries');
    tries += 1;
    if (!budget.pay(dice.roll('POW', 10, manner.d10s))) return end('pow');
    const { value } = chanceAt(manner, route, rank, taken);
    const margin = value - dice.infinite(`${manner.name} at ${value}`);
    const made = margin >= 0;
    if (twisted && backfires(dice, margin)) backfired += 1;
    if (made) taken = Math.min(route.steps, taken + manner.steps);
    failures = made ? 0 : failures + 1;
    if (manner.pickUp && failures === TRAIL_PATIENCE) return end('trail');
    const hazard = manner.breach ? HAZARD_PER_TURN * ++unrested : 0;
    if (hazard > 0 && dice.roll(`Hazard at ${hazard}`, 100) <= hazard) {
      mishaps.push(taken);
      if (!pressOn) break;
      unrested = 0;
    }
  }
  return end();
}

const wayOf = (manner: Manner): Way => ({
  forecast: (...given) => forecast(manner, ...given),
  travel: (...given) => travel(manner, ...given),
});

const SHIFT: Manner = { name: 'Shift', steps: 1, d10s: 1, turns: 3, breach: false };

export const shifting = wayOf(SHIFT);
export const breaching = wayOf({ name: 'Breach', steps: 2, d10s: 2, turns: 1, breach: true });

/** One who does not know where the other set out has to find the trail first. */
export function trailing(knowsTheSpot: boolean): Way {
  return wayOf({
    ...SHIFT,
    pickUp: (rank) => [
      ...(knowsTheSpot
        ? []
        : [chanceOf('Finding the trail', 'SR / 2', { SR: Math.floor(rank / 2) })]),
      chanceOf('Picking up the trail', 'SR − 15', { SR: rank, DF: -15 }),
    ],
  });
}
