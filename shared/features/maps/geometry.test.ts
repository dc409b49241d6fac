import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, HOUR } from '#shared/rules/calendar/units.ts';
import { isInside, openParts } from './drawing.ts';
import { blocks, distanceBetween, widthInFeet } from './geometry.ts';
import { alignedGrid, snapToCell, snapToCorner } from './grid.ts';
import { travelTime } from './travel.ts';
import { besideDoor } from './walls.ts';

const size = { width: 1000, height: 500 };
const at = (x, y) => ({ x, y });
const close = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

test('two marks and a count align squares, though the second mark is a little off the line', () => {
  const grid = alignedGrid('square', [at(0.13, 0.24), at(0.63, 0.25)], 10, size);
  expect(grid.cell).toBeCloseTo(0.05);
  expect(snapToCorner(at(0.24, 0.42), grid, size)).toEqual(close(0.23, 0.44));
  expect(snapToCell(at(0.24, 0.42), grid, size)).toEqual(close(0.255, 0.39));
});

test.each(['hexRows', 'hexColumns'])(
  'a spot among %s snaps to the hex that holds it',
  async (shape) => {
    const grid = { shape, cell: 0.05, x: 0.31, y: 0.4 };
    const inner = fc.integer({ min: 200, max: 800 }).map((value) => value / 1000);
    const holds = fc.property(inner, inner, (x, y) => {
      const centre = snapToCell(at(x, y), grid, size);
      const radius = grid.cell / Math.sqrt(3);
      expect(distanceBetween(centre, at(x, y), size)).toBeLessThanOrEqual(radius + 1e-9);
      expect(distanceBetween(centre, snapToCorner(at(x, y), grid, size), size)).toBeCloseTo(
        radius,
        9,
      );
    });
    await fc.assert(holds, { seed: 1 });
  },
);

test('walls and shut doors block a line, even where two of them meet', () => {
  const wall = { kind: 'wall', from: at(0.5, 0), to: at(0.5, 0.5) };
  expect(blocks(wall, at(0, 0.5), at(1, 0.5))).toBe(true);
  expect(blocks(wall, at(0, 0.6), at(1, 0.6))).toBe(false);
  expect(blocks(wall, at(0, 0.2), at(0.4, 0.2))).toBe(false);
  expect(blocks({ ...wall, kind: 'door' }, at(0, 0.2), at(1, 0.2))).toBe(true);
  expect(blocks({ ...wall, kind: 'openDoor' }, at(0, 0.2), at(1, 0.2))).toBe(false);
});

test('a door cuts only the wall that it lies in', () => {
  const wall = { from: at(0.1, 0.5), to: at(0.9, 0.5) };
  expect(besideDoor(wall, { from: at(0.6, 0.5), to: at(0.4, 0.5) })).toEqual([
    { from: at(0.1, 0.5), to: at(0.4, 0.5) },
    { from: at(0.6, 0.5), to: at(0.9, 0.5) },
  ]);
  expect(besideDoor(wall, wall)).toEqual([]);
  expect(besideDoor(wall, { from: at(0.9, 0.5), to: at(1, 0.5) })).toBeUndefined();
  expect(besideDoor(wall, { from: at(0.5, 0.5), to: at(0.5, 0.6) })).toBeUndefined();
});

test('a line is cut where it runs under cover', () => {
  const parts = openParts([at(0, 0), at(1, 0)], ({ x }) => x < 0.25 || x > 0.75);
  expect(parts.map((part) => [part[0], part.at(-1)])).toEqual([
    [at(0, 0), close(0.25, 0)],
    [close(0.75, 0), at(1, 0)],
  ]);
});

test('a region holds the spots inside its outline, and not those in its notch', () => {
  const outline = [at(0, 0), at(1, 0), at(1, 1), at(0.5, 0.4), at(0, 1)];
  expect([at(0.1, 0.7), at(0.5, 0.7)].map((spot) => isInside(outline, spot))).toEqual([
    true,
    false,
  ]);
});

test('a scale comes to feet from the usual units, and from no other', () => {
  expect(widthInFeet({ width: 10, unit: 'Yards' })).toBe(30);
  expect(widthInFeet({ width: 10, unit: 'days' })).toBeUndefined();
});

test('travellers rest between full days, and not after they arrive', () => {
  const pace = { speed: 3, hoursADay: 8 };
  expect(travelTime(24, pace)).toBe(8 * HOUR);
  expect(travelTime(60, pace)).toBe(2 * DAY + 4 * HOUR);
});
