// The areas that the tools of fog mark. Lengths are in widths of the picture.
import { range } from 'es-toolkit';
import { type Point, toPoint } from './geometry.ts';
import type { Size, Spot } from './model.ts';

/** It may lie beside the picture, so that a shape keeps its form at the edge. */
export const unbounded = ([x, y]: Point, { width, height }: Size): Spot => ({
  x: x / width,
  y: y / height,
});

export const rectangle = (from: Spot, to: Spot): Spot[] => [
  from,
  { x: to.x, y: from.y },
  to,
  { x: from.x, y: to.y },
];

export const WHOLE_MAP = rectangle({ x: 0, y: 0 }, { x: 1, y: 1 });

/** All within the radius of a line. Each round end has this many sides. */
function capsule(from: Spot, to: Spot, radius: number, size: Size, sides = 8): Spot[] {
  const [start, end] = [toPoint(from, size), toPoint(to, size)];
  const heading = Math.atan2(end[1] - start[1], end[0] - start[0]);
  const reach = radius * size.width;
  const roundEnd = ([x, y]: Point, towards: number): Spot[] =>
    range(sides + 1).map((step) => {
      const angle = towards + (step / sides - 0.5) * Math.PI;
      return unbounded([x + reach * Math.cos(angle), y + reach * Math.sin(angle)], size);
    });
  return [...roundEnd(end, heading), ...roundEnd(start, heading + Math.PI)];
}

export const circle = (centre: Spot, radius: number, size: Size): Spot[] =>
  capsule(centre, centre, radius, size, 32);

export const brushStroke = (path: Spot[], radius: number, size: Size): Spot[][] =>
  path.map((to, index) => capsule(path[index - 1] ?? to, to, radius, size));
