import { maxBy, range } from 'es-toolkit';
import type { Point } from './radialLayout.ts';

/** A circle of this radius, a little below an entry's middle, holds its mark and most of its name. */
const CLEARANCE = 34;
const NAME_DROP = 12;
const STEP = 56;
const MAX_STEPS = 12;
/** The gentlest first. */
const BENDS = [0, ...range(1, MAX_STEPS + 1).flatMap((steps) => [steps * STEP, -steps * STEP])];

/** How near the curve comes to any of the points. */
function clearanceOf(from: Point, to: Point, bend: number, points: Point[]): number {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [cos, sin] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const distances = points.map((point) => {
    const [x, y] = [point.x - from.x, point.y + NAME_DROP - from.y];
    const [along, across] = [(x * cos + y * sin) / length, y * cos - x * sin];
    const t = Math.min(1, Math.max(0, along));
    const [beyond, aside] = [(along - t) * length, across - 2 * t * (1 - t) * bend];
    const slope = (2 * (1 - 2 * t) * bend) / length;
    return Math.hypot(beyond, aside) / Math.hypot(1, slope);
  });
  return Math.min(...distances);
}

/**
 * Bends each line just enough to pass the other entries, and the other lines between the same two.
 * A bend is how far the control point of a quadratic curve lies to the right of the line's middle.
 */
export function bendsOf(
  lines: { entryId: number; otherId: number }[],
  points: Map<number, Point>,
): number[] {
  const taken = new Set<string>();
  return lines.map(({ entryId, otherId }) => {
    const [from, to] = [points.get(entryId), points.get(otherId)] as [Point, Point];
    const others = [...points.values()].filter((point) => point !== from && point !== to);
    const clearance = (bend: number): number => clearanceOf(from, to, bend, others);
    const free = BENDS.filter((bend) => !taken.has(`${entryId} ${otherId} ${bend}`));
    const bend = free.find((one) => clearance(one) >= CLEARANCE) ?? maxBy(free, clearance) ?? 0;
    taken.add(`${entryId} ${otherId} ${bend}`).add(`${otherId} ${entryId} ${-bend}`);
    return bend;
  });
}
