import { z } from 'zod';
import { mapGrid, mapScale, type Spot } from '#shared/features/maps/model.ts';
import type { BatchBuilder } from '../batch/builder.ts';
import { addPins } from '../batch/pins.ts';
import { addWalls, type ForeignWall } from '../batch/walls.ts';
import { paragraphs } from '../markdown.ts';
import type { Report } from '../report.ts';
import type { Document } from './documents.ts';
import type { FoundryText } from './links.ts';

const text = z.string().nullish().catch(null);
/** Older versions store some numbers as text. */
const number = (standard: number, least = -Infinity): z.ZodType<number> =>
  z.preprocess(
    (value) => (typeof value === 'string' && value ? Number(value) : value),
    z.number().min(least).catch(standard),
  );

const UNREAD = ['tokens', 'lights', 'tiles', 'drawings', 'sounds', 'regions'];
const [GRIDLESS, SQUARE] = [0, 1];
const OPEN = 1;

const wall = z.object({
  c: z.tuple([number(0), number(0), number(0), number(0)]),
  door: number(0),
  /** The door's state. */
  ds: number(0),
  /** Zero if it hides nothing. */
  sight: number(1),
});

/** A wall here stops both movement and sight, so a window is none. */
function kindOf({ door, ds, sight }: z.infer<typeof wall>): ForeignWall['kind'] | undefined {
  if (door) return ds === OPEN ? 'openDoor' : 'door';
  return sight ? 'wall' : undefined;
}

/** What is missing takes Foundry's own default. */
const scene = z.object({
  width: number(4000, 1),
  height: number(3000, 1),
  padding: number(0.25),
  background: z
    .object({ src: text, offsetX: number(0), offsetY: number(0) })
    .nullish()
    .catch(null),
  grid: z
    .object({ type: number(1), size: number(100, 1), distance: number(0), units: text })
    .nullish()
    .catch(null),
  journal: text,
  walls: z.array(wall.nullable().catch(null)).catch([]),
  notes: z.array(
    z
      .object({ x: number(0), y: number(0), text, entryId: text, pageId: text })
      .nullable()
      .catch(null),
  ),
});

/** Before version 10, these stood side by side. */
const inTodaysShape = (given: Document): object =>
  typeof given.grid !== 'object'
    ? {
        ...given,
        background: { src: given.img, offsetX: given.shiftX, offsetY: given.shiftY },
        grid: {
          type: given.gridType,
          size: given.grid,
          distance: given.gridDistance,
          units: given.gridUnits,
        },
      }
    : given;

/** Adds a scene's scale, grid and walls, and its notes as pins. Gives its text and the address of its picture. */
export function addScene(
  builder: BatchBuilder,
  id: number,
  given: Document,
  links: FoundryText,
  report: Report,
): { body: string; picture: string | null | undefined } {
  const { width, height, padding, background, grid, journal, notes, walls } = scene.parse(
    inTodaysShape(given),
  );
  const size = grid?.size ?? 100;
  // All is placed on the canvas, which has a margin of whole squares around the picture.
  const margin = (side: number): number =>
    grid?.type === GRIDLESS ? side * padding : Math.ceil((side * padding) / size) * size;
  const spotAt = (x: number, y: number): Spot => ({
    x: (x - margin(width) + (background?.offsetX ?? 0)) / width,
    y: (y - margin(height) + (background?.offsetY ?? 0)) / height,
  });
  const map = { id, name: given.name };
  const pins = notes
    .filter((note) => note !== null)
    .map(({ x, y, text: label, entryId, pageId }) => {
      const address = [entryId, pageId].filter(Boolean).join('.');
      const target = links.find(address);
      if (address && !target)
        report.list('Pins lead to journals that the source lacks in', given.name);
      return {
        ...spotAt(x, y),
        label: label || (target?.page ?? ''),
        note: target?.heading ? links.link(address, undefined) : '',
        targetId: target?.id,
      };
    });
  addPins(builder, report, map, pins);

  const lines = walls
    .filter((one) => one !== null)
    .flatMap((one) => {
      const [[x1, y1, x2, y2], kind] = [one.c, kindOf(one)];
      if (!kind) report.list('Walls that can be seen through are left out of', map.name);
      return kind ? { from: spotAt(x1, y1), to: spotAt(x2, y2), kind } : [];
    });
  addWalls(builder, report, map, lines);

  const middle = (side: number): number =>
    (Math.floor((margin(side) + side / 2) / size) + 0.5) * size;
  const squares = mapGrid.safeParse({
    shape: 'square',
    cell: size / width,
    ...spotAt(middle(width), middle(height)),
  });
  if (grid?.type === SQUARE && squares.success)
    builder.add('map_grids', { entry_id: id, ...squares.data });
  else if (grid && grid.type !== GRIDLESS) report.list('The grid is left out of', map.name);

  const scale = mapScale.safeParse({
    width: (width / size) * (grid?.distance ?? 0),
    unit: grid?.units,
  });
  if (scale.success) builder.add('map_scales', { entry_id: id, ...scale.data });
  for (const part of UNREAD)
    if ([given[part] ?? []].flat().length > 0) report.list('Of scenes, these are left out', part);
  return { body: paragraphs(journal && links.link(journal, undefined)), picture: background?.src };
}
