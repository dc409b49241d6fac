import { chanceOf, probabilityAtOrUnder } from '#shared/rules/dice/infinite.ts';
import type { Figure } from '#shared/rules/figure.ts';
import { D10_MEAN } from '../formulas/checks.ts';
import { anarkJourney } from '../formulas/crossing.ts';
import { chaosTerm } from '../formulas/occult.ts';
import { backfires } from '../play/twistedRunes.ts';
import { plainBudget, Budget } from './budget.ts';
import { levelAlongLine, type Route } from './route.ts';
import { MAX_TRIES, triesToPass, withinBudget } from './attempts.ts';
import {
  arrivalFigure,
  expectedPow,
  expectedTurns,
  hazardFigure,
  tenths,
  triesExpected,
  type Trip,
  type Way,
} from './way.ts';

function anarkChance({ fromChaos, steps }: Route, rank: number): Figure {
  const terms = { SR: rank, Steps: -steps, ...chaosTerm(fromChaos) };
  return { ...chanceOf('Anark roll', 'SR − steps + C/O', terms), section: '8.0917' };
}

export const pulling: Way = {
  forecast(route, { rank, pow, twisted }) {
    const { steps } = route;
    const chance = anarkChance(route, rank);
    const odds = probabilityAtOrUnder(chance.value);
    const failures = triesExpected(odds) - 1;
    const terms = { Steps: steps, 'Expected failures': tenths(failures) };
    const { encounterChance, prepareTurns, travelTurns } = anarkJourney.run({ steps });
    const afterFailures = triesToPass([odds]).slice(1);
    return {
      chance,
      pow: expectedPow(steps + failures * 2 * D10_MEAN, twisted, 'Steps + 2d10 a failure', terms),
      turns: expectedTurns(
        prepareTurns.value + failures + travelTurns.value,
        '1 a step to prepare, 1 a failure, and 3 a step on the way',
        terms,
      ),
      hazard: hazardFigure(encounterChance.probability ?? 0, 'Steps / 2, on the Infinite Die', {
        Steps: steps,
      }),
      arrival: arrivalFigure(
        withinBudget(afterFailures, 2, plainBudget(pow, twisted) - steps),
        'The exact chance of making the roll while the POW still covers the steps, mishaps aside',
        { 'POW to spend': pow, Steps: steps },
      ),
    };
  },

  travel(route, { rank, pow, twisted }, dice, pressOn) {
    const { steps } = route;
    const budget = new Budget(pow, twisted);
    const { encounterChance, prepareTurns } = anarkJourney.run({ steps });
    const { value } = anarkChance(route, rank);
    let [tries, backfired] = [0, 0];
    const end = (taken: number, mishaps: number[], halt?: Trip['halt']): Trip => {
      const waited = tries > 0 ? prepareTurns.value + tries - 1 : 0;
      const turns = waited + anarkJourney.run({ steps: taken }).travelTurns.value;
      const level = levelAlongLine(route, taken);
      return { taken, level, tries, pow: budget.spent, turns, mishaps, backfired, halt };
    };

    for (;;) {
      if (!budget.covers(steps)) return end(0, [], 'pow');
      if (tries === MAX_TRIES) return end(0, [], 'tries');
      tries += 1;
      const margin = value - dice.infinite(`Anark at ${value}`);
      if (margin >= 0) break;
      if (twisted && backfires(dice, margin)) backfired += 1;
      budget.pay(dice.roll('POW lost', 10, 2));
    }
    budget.pay(steps);
    if (dice.infinite(`Encounter at ${encounterChance.value}`) > encounterChance.value) {
      return end(steps, []);
    }
    const reached = Math.floor((steps * dice.roll('Percent of the way', 100)) / 100);
    return end(pressOn ? steps : reached, [reached]);
  },
};
