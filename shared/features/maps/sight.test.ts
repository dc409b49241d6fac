import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellOf, coveredCells, FOG_CELLS, isCovered } from './fog.ts';
import { brushStroke, WHOLE_MAP } from './fogAreas.ts';
import { blocks } from './geometry.ts';
import { seenFrom } from './sight.ts';

const SIZE = { width: 3000, height: 2000 };
const COVERED = { covers: true, area: [WHOLE_MAP] };
const spots = (steps, first, last) =>
  fc
    .tuple(fc.integer({ min: first, max: last }), fc.integer({ min: first, max: last }))
    .map(([x, y]) => ({ x: x / steps, y: y / steps }));

test('nothing behind a wall is seen, and all else is, even where walls cross, touch or overlap', async () => {
  const corner = spots(8, 0, 8);
  const wall = fc.record({ from: corner, to: corner, kind: fc.constantFrom('wall', 'openDoor') });
  const jitter = [-0.002, 0.002].flatMap((x) => [-0.002, 0.002].map((y) => ({ x, y })));
  await fc.assert(
    fc.property(
      fc.array(wall, { maxLength: 12 }),
      spots(101, 1, 100),
      fc.array(spots(997, 5, 990), { minLength: 30, maxLength: 30 }),
      (walls, eye, targets) => {
        // An eye on a wall may fall on either side of it.
        const near = (spot) => jitter.map(({ x, y }) => ({ x: spot.x + x, y: spot.y + y }));
        const isHidden = (spot) => walls.some((each) => blocks(each, eye, spot));
        fc.pre(
          !walls.some((each) => near(eye).some((a) => near(eye).some((b) => blocks(each, a, b)))),
        );
        const fog = [COVERED, { covers: false, area: [seenFrom(eye, walls, SIZE)] }];
        const clear = targets.filter((target) =>
          near(target).every((spot) => isHidden(spot) === isHidden(target)),
        );
        expect(clear.map((target) => isCovered(fog, target))).toEqual(clear.map(isHidden));
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test('a pin and a pixel at one spot are covered alike', async () => {
  const path = [0.1, 0.5, 0.9].map((x) => ({ x, y: x * x }));
  const fog = [COVERED, { covers: false, area: brushStroke(path, 0.1, SIZE) }];
  const cells = coveredCells(fog);
  expect([isCovered(fog, path[1]), isCovered(fog, { x: 0, y: 1 })]).toEqual([false, true]);
  const agree = (spot) =>
    (cells[cellOf(spot.y) * FOG_CELLS + cellOf(spot.x)] === 1) === isCovered(fog, spot);
  await fc.assert(fc.property(spots(997, 0, 997), agree), { seed: 1, numRuns: 500 });
});
