import { z } from 'zod';
import { mapScale } from '#shared/features/maps/model.ts';
import type { BatchBuilder } from '../batch/builder.ts';
import { addPins } from '../batch/pins.ts';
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

const UNREAD = ['tokens', 'walls', 'lights', 'tiles', 'drawings', 'sounds', 'regions'];
const GRIDLESS = 0;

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

/** Adds a scene's scale and its notes, as pins. Gives its text and the address of its picture. */
export function addScene(
  builder: BatchBuilder,
  id: number,
  given: Document,
  links: FoundryText,
  report: Report,
): { body: string; picture: string | null | undefined } {
  const { width, height, padding, background, grid, journal, notes } = scene.parse(
    inTodaysShape(given),
  );
  const size = grid?.size ?? 100;
  // A note is placed on the canvas, which has a margin of whole squares around the picture.
  const margin = (side: number): number =>
    grid?.type === GRIDLESS ? side * padding : Math.ceil((side * padding) / size) * size;
  const pins = notes
    .filter((note) => note !== null)
    .map(({ x, y, text: label, entryId, pageId }) => {
      const address = [entryId, pageId].filter(Boolean).join('.');
      const target = links.find(address);
      if (address && !target)
        report.list('Pins lead to journals that the source lacks in', given.name);
      return {
        x: (x - margin(width) + (background?.offsetX ?? 0)) / width,
        y: (y - margin(height) + (background?.offsetY ?? 0)) / height,
        label: label || (target?.page ?? ''),
        note: target?.heading ? links.link(address, undefined) : '',
        targetId: target?.id,
      };
    });
  addPins(builder, report, { id, name: given.name }, pins);

  const scale = mapScale.safeParse({
    width: (width / size) * (grid?.distance ?? 0),
    unit: grid?.units,
  });
  if (scale.success) builder.add('map_scales', { entry_id: id, ...scale.data });
  for (const part of UNREAD)
    if ([given[part] ?? []].flat().length > 0) report.list('Of scenes, these are left out', part);
  return { body: paragraphs(journal && links.link(journal, undefined)), picture: background?.src };
}
