import { z } from 'zod';
import { byId, reads, writes } from '#shared/contract/command.ts';
import { rowId } from '#shared/values.ts';
import type { FogMark } from './fog.ts';
import { spot } from './model.ts';

const MAX_CORNERS = 50_000;
const MAX_EYES = 50;

/** A corner may lie beside the picture. Five decimals are finer than a pixel. */
const coordinate = z
  .number()
  .min(-1e5)
  .max(1e5)
  .transform((value) => Number(value.toFixed(5)));

export const fogArea = z
  .array(z.array(z.strictObject({ x: coordinate, y: coordinate })).min(3))
  .min(1)
  .refine(
    (polygons) => polygons.flat().length <= MAX_CORNERS,
    'An area of fog can have at most 50,000 corners.',
  );

const index = z.int().min(0).max(100);

/** Without a tile, the whole picture at a size fit for paper. */
export const tileOfMap = z.strictObject({
  id: rowId,
  tile: z.strictObject({ level: index, column: index, row: index }).optional(),
});

/** The base64 of a WebP picture, which is transparent wherever fog hides it from the reader. */
export type TileContent = string;

/** How the player screen shows a map. */
export const screenView = z.strictObject({
  /** Opposite corners of the part that fills the screen. Without them, the whole map does. */
  frame: z.strictObject({ from: spot, to: spot }).nullish(),
  pointer: spot.nullish(),
});
export type ScreenView = z.infer<typeof screenView>;
export type Frame = NonNullable<ScreenView['frame']>;

export const fogCommands = {
  'map.tile': reads<TileContent>()(() => tileOfMap),
  'players.tile': reads<TileContent>()(() => tileOfMap),

  /** What is left out stays as it is. */
  'map.setView': writes()(() => screenView.extend({ mapId: rowId })),

  'fog.get': reads<FogMark[]>()(byId),
  'fog.mark': writes()(() => z.strictObject({ mapId: rowId, covers: z.boolean(), area: fogArea })),
  /** Covers or reveals the whole map. */
  'fog.reset': writes()(() => z.strictObject({ mapId: rowId, covers: z.boolean() })),
  /** Reveals what no wall or closed door hides from these spots. `reach` is in widths of the picture. */
  'fog.revealSeen': writes()(() =>
    z.strictObject({
      mapId: rowId,
      from: z.array(spot).min(1).max(MAX_EYES),
      reach: z.number().min(0.001).optional(),
    }),
  ),
};
