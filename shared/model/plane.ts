// Lines on a plane, in any unit.

export interface Place {
  x: number;
  y: number;
}

export interface Segment {
  from: Place;
  to: Place;
}

export const lengthOf = (from: Place, to: Place): number =>
  Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);

/** The place that far from `from`, on the line through `to`. Where the two are one, it lies to the right. */
export function toward(from: Place, to: Place, length: number): Place {
  const share = length / lengthOf(from, to);
  if (!Number.isFinite(share)) return { x: from.x + length, y: from.y };
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/** Positive on one side of the line through `from` and `to`, and negative on the other. */
export const sideOf = (from: Place, to: Place, { x, y }: Place): number =>
  (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);

/** A line through a wall's very end crosses it, or it would slip between two walls that meet. */
export function crosses(wall: Segment, from: Place, to: Place): boolean {
  return (
    sideOf(wall.from, wall.to, from) * sideOf(wall.from, wall.to, to) < 0 &&
    sideOf(from, to, wall.from) * sideOf(from, to, wall.to) <= 0
  );
}
