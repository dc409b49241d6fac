import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { countFor, MAX_COUNT, scaleTerm } from './scale.ts';
import { budget, designOf, dimensionsOf, energyOf, POWERS } from './spell.ts';

test('the scale follows the portal table, rounds up, and adds 10 for each tenfold', () => {
  const counts = [1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 25, 100, 101, 1000, 25_000];
  expect(counts.map((count) => scaleTerm('', count).value)).toEqual([
    0, 3, 5, 6, 7, 8, 9, 9, 10, 11, 14, 20, 21, 30, 44,
  ]);
  expect(countFor(150)).toBe(MAX_COUNT);
});

test('whatever a budget offers can be paid for, and one more cannot', async () => {
  const count = fc.integer({ min: 1, max: 300 });
  const designs = fc
    .record({
      power: fc.constantFrom(...Object.keys(POWERS)),
      intensity: fc.nat(20),
      targets: count,
      rounds: count,
    })
    .map(designOf);
  await fc.assert(
    fc.property(designs, fc.integer({ min: 1, max: 70 }), (design, energy) => {
      const offers = budget.run({ ...design, energy });
      for (const key of dimensionsOf(design.power)) {
        const fits = (value) => energyOf({ ...design, [key]: value }).value <= energy;
        const least = key === 'intensity' ? 0 : 1;
        const most = offers[key]?.value ?? least - 1;
        expect([most < least || fits(most), fits(most + 1)]).toEqual([true, false]);
      }
    }),
    { seed: 1 },
  );
});
