// A spot is a share of each side of the picture, so lengths and angles need the picture's size.
import { clamp } from 'es-toolkit';
import { crosses } from '#shared/model/plane.ts';
import type { MapScale, Size, Spot, Wall } from './model.ts';

/** In pixels of the picture. */
export type Point = [x: number, y: number];

export const toPoint = ({ x, y }: Spot, { width, height }: Size): Point => [x * width, y * height];

/** A point beside the picture comes to its edge. */
export const toSpot = ([x, y]: Point, { width, height }: Size): Spot => ({
  x: clamp(x / width, 0, 1),
  y: clamp(y / height, 0, 1),
});

/** In widths of the picture. */
export function distanceBetween(from: Spot, to: Spot, { width, height }: Size): number {
  return Math.hypot(to.x - from.x, ((to.y - from.y) * height) / width);
}

/** In widths of the picture. */
export function routeLength(route: Spot[], size: Size): number {
  return route.reduce(
    (sum, to, index) => sum + distanceBetween(route[index - 1] ?? to, to, size),
    0,
  );
}

const FEET_IN: [unit: RegExp, feet: number][] = [
  [/^(ft|feet|foot|')$/, 1],
  [/^(yds?|yards?)$/, 3],
  [/^(m|met(re|er)s?)$/, 1 / 0.3048],
  [/^(km|kilomet(re|er)s?)$/, 1000 / 0.3048],
  [/^(mi|miles?)$/, 5280],
  [/^leagues?$/, 3 * 5280],
];

/** How many feet the picture is wide. Undefined without a scale, or for a unit such as "days". */
export function widthInFeet(scale: MapScale | null): number | undefined {
  const unit = scale?.unit.trim().toLowerCase().replace(/\.$/, '') ?? '';
  const feet = FEET_IN.find(([pattern]) => pattern.test(unit))?.[1];
  return scale && feet ? scale.width * feet : undefined;
}

export const blocks = (wall: Wall, from: Spot, to: Spot): boolean =>
  wall.kind !== 'openDoor' && crosses(wall, from, to);
