import { meanBy } from 'es-toolkit';
import { expect, test } from 'vitest';
import { Dice } from '#shared/rules/dice/random.ts';
import { QuietRoller, RecordingRoller } from '#shared/rules/world/roller.ts';
import { pulling } from './anark.ts';
import { levelAfter } from './route.ts';
import { breaching, shifting, trailing } from './shifting.ts';

const RUNS = 6000;
const plain = { rank: 60, pow: 100_000, twisted: false, mastery: 100 };
const outward = { fromChaos: -6, toChaos: 3, steps: 13 };
const homeward = { fromChaos: 14, toChaos: 9, steps: 8 };
const WAYS = { shifting, breaching, pulling, trail: trailing(true), search: trailing(false) };

function simulate(way, route, traveller) {
  const dice = new QuietRoller(new Dice(11));
  return Array.from({ length: RUNS }, () => way.travel(route, traveller, dice, true));
}

/** How far the mean of a measure is from its forecast, in standard errors, beyond the rounding. */
function error(trips, measure, forecast) {
  const mean = meanBy(trips, measure);
  const variance = meanBy(trips, (trip) => (measure(trip) - mean) ** 2);
  return Math.abs(mean - forecast.value) / (Math.sqrt(variance / RUNS) + 0.02);
}

test('appearance steps are taken at the end that is nearer to Order', () => {
  const levels = (route) => [0, 1, 2, 3, 4].map((taken) => levelAfter(route, taken));
  expect(levels({ fromChaos: 1, toChaos: 3, steps: 4 })).toEqual([1, 1, 1, 2, 3]);
  expect(levels({ fromChaos: 3, toChaos: 1, steps: 4 })).toEqual([3, 2, 1, 1, 1]);
});

test.each([
  ['shifting', outward, {}],
  ['shifting', homeward, { rank: 30 }],
  ['breaching', homeward, {}],
  ['breaching', outward, { rank: 110 }],
  ['pulling', outward, { rank: 45 }],
])('%s: expected POW, time and hazard agree with simulation (%#)', (name, route, more) => {
  const traveller = { ...plain, ...more };
  const { pow, turns, hazard } = WAYS[name].forecast(route, traveller);
  const trips = simulate(WAYS[name], route, traveller);
  expect(error(trips, (trip) => trip.pow, pow)).toBeLessThan(4);
  expect(error(trips, (trip) => trip.turns, turns)).toBeLessThan(4);
  expect(error(trips, (trip) => (trip.mishaps.length > 0 ? 100 : 0), hazard)).toBeLessThan(4);
});

test.each([
  ['shifting', outward, { pow: 115 }],
  ['shifting', homeward, { pow: 140, twisted: true }],
  ['breaching', outward, { pow: 150 }],
  ['pulling', outward, { pow: 40, rank: 45 }],
  ['pulling', homeward, { pow: 40, rank: 20, twisted: true }],
  ['trail', homeward, { pow: 100, rank: 85 }],
  ['search', homeward, { rank: 85 }],
])('%s: the chance of arriving agrees with simulation (%#)', (name, route, more) => {
  const traveller = { ...plain, ...more };
  const { arrival } = WAYS[name].forecast(route, traveller);
  const trips = simulate(WAYS[name], route, traveller);
  expect(arrival.value).toBeGreaterThan(10);
  expect(arrival.value).toBeLessThan(90);
  expect(error(trips, (trip) => (trip.taken === route.steps ? 100 : 0), arrival)).toBeLessThan(4);
  expect(Math.max(...trips.map((trip) => trip.pow))).toBeLessThanOrEqual(traveller.pow);
});

test("the book's journey by Anark is broken off after 42 of its 56 steps", () => {
  const route = { fromChaos: 0, toChaos: 20, steps: 56 };
  const dice = new RecordingRoller([50, 12, 10, 21, 75]);
  expect(pulling.travel(route, { ...plain, rank: 80 }, dice, false)).toEqual({
    taken: 42,
    backfired: 0,
    level: 15,
    tries: 2,
    pow: 12 + 56,
    turns: 56 + 1 + 3 * 42,
    mishaps: [42],
  });
});

test('a hopeless journey has finite figures, and ends', () => {
  const [route, traveller] = [
    { fromChaos: 50, toChaos: 50, steps: 2000 },
    { ...plain, rank: -900_000 },
  ];
  for (const way of [shifting, breaching, pulling]) {
    const forecast = way.forecast(route, traveller);
    expect(Object.values(forecast).every(({ value }) => Number.isFinite(value))).toBe(true);
    expect(forecast.arrival.value).toBe(0);
    expect(way.travel(route, traveller, new QuietRoller(new Dice(1)), true).halt).toBe('tries');
  }
});
