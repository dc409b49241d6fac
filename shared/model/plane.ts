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
  Math.hypot(to.x - from.x, to.y - from.y);

/** The place that far from `from`, on the line through `to`. Where the two are one, it lies to the right. */
export function toward(from: Place, to: Place, length: number): Place {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  return { x: from.x + length * Math.cos(angle), y: from.y + length * Math.sin(angle) };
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
