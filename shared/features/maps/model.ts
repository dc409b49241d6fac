import { z } from 'zod';
import { requiredText, text } from '#shared/values.ts';

export const MAX_PINS = 1000;
export const MAX_LAYERS = 50;
export const MAX_SKETCHES = 2000;
/** Of one line that is drawn. */
export const MAX_POINTS = 500;
export const MAX_FOG_MARKS = 20_000;
export const MAX_WALLS = 20_000;

const OFF_THE_MAP = 'That place is not on the picture.';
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

export const spot = z.strictObject({ x: share, y: share });

const TOO_LONG = `A line or an outline can have at most ${MAX_POINTS} points.`;
export const linePoints = z
  .array(spot)
  .min(2, 'A line needs two points.')
  .max(MAX_POINTS, TOO_LONG);
export const regionOutline = z
  .array(spot)
  .min(3, 'A region needs three corners.')
  .max(MAX_POINTS, TOO_LONG);

export const pinIcon = z.enum([
  'town',
  'castle',
  'temple',
  'inn',
  'port',
  'camp',
  'forest',
  'mountain',
  'stairs',
  'person',
  'battle',
  'monster',
  'trap',
  'treasure',
]);
export type PinIcon = z.infer<typeof pinIcon>;

export const layerName = requiredText('The name of a layer', 100);

export const pen = z.enum(['ink', 'red', 'chalk', 'water', 'green', 'road']);
export type Pen = z.infer<typeof pen>;

export interface Sketch {
  id: number;
  pen: Pen;
  points: Spot[];
  /** It is on a layer that players do not see. */
  hidden?: boolean;
}

const BAD_CELL = 'A grid must have from 1 to 1,000 cells across.';

export const mapGrid = z.strictObject({
  /** Hexes lie in straight rows, with a corner at the top, or in straight columns. */
  shape: z.enum(['square', 'hexRows', 'hexColumns']),
  /** From the centre of a cell to that of its neighbour, in widths of the picture. */
  cell: z.number().min(0.001, BAD_CELL).max(1, BAD_CELL).transform(shortened),
  /** With `y`, the centre of any one cell. */
  x: share,
  y: share,
});
export type Grid = z.infer<typeof mapGrid>;

export const wallKind = z.enum(['wall', 'door', 'openDoor']);

export interface Wall {
  id: number;
  from: Spot;
  to: Spot;
  kind: z.infer<typeof wallKind>;
}

export interface Size {
  width: number;
  height: number;
}

export function pinName(label: string, target: { name: string } | null | undefined): string {
  return label.trim() || (target?.name ?? 'Unnamed pin');
}

/** The largest of 1, 2, 5, 10, 20… that is no longer than the distance. */
export function roundDistance(distance: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(distance));
  return ([5, 2].find((step) => step * magnitude <= distance) ?? 1) * magnitude;
}
