import { z } from 'zod';
import { requiredText, text } from '#shared/values.ts';

export const MAX_PINS = 1000;

const OFF_THE_MAP = 'A pin must lie on the picture.';
const BAD_WIDTH = 'The scale must make the map from 0.001 to 1,000,000,000,000 units wide.';

/** The journal keeps rows as JSON, which gives a number back unchanged only if it is short. */
const shortened = (value: number): number => Number(value.toPrecision(9));

/** A share of the picture's width or height, so that a pin stays put on a picture of another size. */
export const share = z.number().min(0, OFF_THE_MAP).max(1, OFF_THE_MAP).transform(shortened);
export const pinLabel = text('The label of a pin', 200);
export const pinNote = text('The note of a pin', 20_000);

/** How much ground the whole width of the picture covers. */
export const mapScale = z.strictObject({
  width: z.number().min(0.001, BAD_WIDTH).max(1e12, BAD_WIDTH).transform(shortened),
  unit: requiredText('The unit', 30),
});
export type MapScale = z.infer<typeof mapScale>;

/** From the top left corner, each from 0 to 1. */
export interface Spot {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export function pinName(label: string, target: { name: string } | null | undefined): string {
  return label.trim() || (target?.name ?? 'Unnamed pin');
}

/** The length of a route, in widths of the picture. */
export function routeLength(route: Spot[], { width, height }: Size): number {
  return route.reduce((sum, to, index) => {
    const from = route[index - 1] ?? to;
    return sum + Math.hypot(to.x - from.x, ((to.y - from.y) * height) / width);
  }, 0);
}

/** The largest of 1, 2, 5, 10, 20… that is no longer than the distance. */
export function roundDistance(distance: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(distance));
  return ([5, 2].find((step) => step * magnitude <= distance) ?? 1) * magnitude;
}
