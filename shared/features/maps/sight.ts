import { isEqual } from 'es-toolkit';
import { breakIntersections, compute, convertToSegments } from 'visibility-polygon';
import { circle, rectangle, unbounded } from './fogAreas.ts';
import { type Point, toPoint } from './geometry.ts';
import type { Size, Spot, Wall } from './model.ts';

/** In pixels. An eye on a wall, or in line with one, would see along both of its sides. */
const NUDGE: Point = [0.0131, 0.0173];
const AROUND_THE_MAP = rectangle({ x: -0.1, y: -0.1 }, { x: 1.1, y: 1.1 });

/** The polygon that is seen from a spot, as far as `reach`, which is in widths of the picture. */
export function seenFrom(spot: Spot, walls: Wall[], size: Size, reach = Infinity): Spot[] {
  const [x, y] = toPoint(spot, size);
  const eye: Point = [x + NUDGE[0], y + NUDGE[1]];
  // From any spot, this far takes in the whole picture.
  const isLimited = reach < 1 + size.height / size.width;
  const horizon = isLimited ? circle(spot, reach, size) : AROUND_THE_MAP;
  const isNear = (ends: Point[]): boolean =>
    ([0, 1] as const).every((axis) => {
      const offsets = ends.map((end) => (end[axis] - eye[axis]) / size.width);
      return Math.min(...offsets) <= reach && Math.max(...offsets) >= -reach;
    });
  const blocking = walls
    .filter(({ kind }) => kind !== 'openDoor')
    .map(({ from, to }) => [toPoint(from, size), toPoint(to, size)])
    .filter(isNear);
  const edge = convertToSegments([horizon.map((corner) => toPoint(corner, size))]);
  const segments = [...blocking, ...edge].filter(([from, to]) => !isEqual(from, to));
  return compute(eye, breakIntersections(segments)).map((corner) => unbounded(corner, size));
}
