import { mean, range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { Charts } from '#shared/rules/chart.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import { KeyedDie } from '#shared/rules/world/keyedDie.ts';
import { QuietRoller } from '#shared/rules/world/roller.ts';
import { characterSheet } from '../sheets/character.ts';
import { expectedDays } from '../item/makers.ts';
import { costOf, foundationWarnings, spellSheet, suggestFoundation } from '../sheets/spell.ts';
import { expectedRolls } from '../spell/learning.ts';
import { increaseChance, rollIncrease } from './growth.ts';
import { anomalyChance } from './karm.ts';

const charts = new Charts();

/** The simulated mean, as a share of what was computed. */
function simulated(computed, trial, runs = 4000) {
  const dice = new QuietRoller(new Dice(7));
  return mean(range(runs).map(() => trial(dice))) / computed;
}

test.each([
  [-10, 10],
  [-40, 40],
  [20, 150],
  [120, 300],
])('learning at a chance of %i with %i to go', (chance, level) => {
  const ratio = simulated(expectedRolls(chance, level), (dice) => {
    let rolls = 0;
    for (let left = level; left > 0; rolls++) left -= Math.max(0, chance - dice.infinite(''));
    return rolls;
  });
  expect(ratio).toBeCloseTo(1, 1);
});

test.each([
  [2000, 110, 50],
  [720, 20, 10],
  [50, 110, 80],
  [5000, 150, -20],
])('investing %i at %i a day with a chance of %i', (cost, daily, chance) => {
  const ratio = simulated(expectedDays(cost, daily, chance), (dice) => {
    let [days, invested] = [0, 0];
    for (let miss = cost; miss > 0; miss = dice.infinite('') - chance) {
      for (invested = Math.max(0, cost - miss); invested < cost; days++)
        invested = Math.max(0, invested - dice.roll('', 10)) + daily;
    }
    return days;
  });
  expect(Math.abs(ratio - 1)).toBeLessThan(0.08);
});

test('a bleed that outruns the maker never ends', () => {
  expect(expectedDays(100, 5, 90)).toBeUndefined();
});

test('the odds of an anomaly and of an increase', () => {
  expect(simulated(anomalyChance(40).probability, (dice) => +(dice.infinite('') < 40))).toBeCloseTo(
    1,
    1,
  );
  const sheet = () =>
    characterSheet.parse({ stats: { IN: 70 }, skills: { Sword: { bought: 20 } } });
  const odds = increaseChance(sheet(), charts, 'Sword').value / 100;
  expect(
    simulated(odds, (dice) => +(rollIncrease(sheet(), charts, 'Sword', dice) > 0)),
  ).toBeCloseTo(1, 1);
});

test('the clock’s dice are even across entries, days and processes', () => {
  const dice = [
    (n) => new KeyedDie(0, n, 'karm', 21_600),
    (n) => new KeyedDie(0, 7, 'karm', n * 86_400),
    (n) => new KeyedDie(0, 7, `bleed ${n}`, 0),
  ];
  for (const dieFor of dice) {
    const pairs = Array(100).fill(0);
    for (const n of range(20_000)) pairs[10 * dieFor(n).roll(10) + dieFor(n + 1).roll(10) - 11]++;
    // The 99.9th percentile of chi-squared with 99 degrees of freedom.
    expect(pairs.reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0)).toBeLessThan(149);
  }
});

test.each([
  ['Chaos: Sense'],
  ['Tempus: Exit'],
  ['Chaos: True Creation', 'Corpus: Immortality', 'Materia: Banish'],
])('a suggested foundation is whole for %s', (...effects) => {
  const design = spellSheet.parse({ effects: Object.fromEntries(effects.map((id) => [id, true])) });
  expect(costOf(design, charts).CL.value).toBeGreaterThan(0);
  expect(
    foundationWarnings({ ...design, foundation: suggestFoundation(design, charts) }, charts),
  ).toEqual([]);
});
