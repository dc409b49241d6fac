import { clamp } from 'es-toolkit';
import { toPoint } from './geometry.ts';
import type { Size, Spot, Wall } from './model.ts';

export type Line = Pick<Wall, 'from' | 'to'>;

/** In shares of the picture: how far beside a wall a door may lie and still be in it. */
const IN_LINE = 0.001;
const SQUARE = { width: 1, height: 1 };

/** The spot at a share of the way along a line. */
export const along = ({ from, to }: Line, share: number): Spot => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** How far along a line, drawn on without end, a spot comes closest to it. */
function shareAlong(line: Line, spot: Spot, size: Size): number {
  const [[x1, y1], [x2, y2]] = [toPoint(line.from, size), toPoint(line.to, size)];
  const [x, y] = toPoint(spot, size);
  return ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2) || 0;
}

export const closestOn = (line: Line, spot: Spot, size: Size): Spot =>
  along(line, clamp(shareAlong(line, spot, size), 0, 1));

/** What is left of a wall once a door is set in it. Undefined if the door is not in it. */
export function besideDoor(wall: Line, door: Line): Line[] | undefined {
  const ends = [door.from, door.to].map((end) => {
    const share = shareAlong(wall, end, SQUARE);
    const { x, y } = along(wall, share);
    return Math.hypot(x - end.x, y - end.y) <= IN_LINE ? { share, end } : undefined;
  });
  const [first, last] = ends
    .filter((end) => end !== undefined)
    .toSorted((a, b) => a.share - b.share);
  const slack = 1e-6;
  if (!first || !last || first.share > 1 - slack || last.share < slack) return undefined;
  return [
    ...(first.share > slack ? [{ from: wall.from, to: first.end }] : []),
    ...(last.share < 1 - slack ? [{ from: last.end, to: wall.to }] : []),
  ];
}

/** The part of a line that lies on the picture, if any. */
export function onPicture(line: Line): Line | undefined {
  let [enters, leaves] = [0, 1];
  for (const axis of ['x', 'y'] as const) {
    const [start, step] = [line.from[axis], line.to[axis] - line.from[axis]];
    if (step === 0 && (start < 0 || start > 1)) return undefined;
    if (step === 0) continue;
    const edges = [-start / step, (1 - start) / step];
    enters = Math.max(enters, Math.min(...edges));
    leaves = Math.min(leaves, Math.max(...edges));
  }
  const inside = ({ x, y }: Spot): Spot => ({ x: clamp(x, 0, 1), y: clamp(y, 0, 1) });
  const [from, to] = [inside(along(line, enters)), inside(along(line, leaves))];
  return enters < leaves && (from.x !== to.x || from.y !== to.y) ? { from, to } : undefined;
}
