import { z } from 'zod';
import { visibility } from '#shared/model/entry.ts';
import { flag, id, markdown, table, text } from '#electron/core/file/table.ts';

export const mapScalesTable = table('map_scales', { entry_id: id, width: z.number(), unit: text });

export const pinsTable = table('pins', {
  id,
  entry_id: id,
  /** A share of the picture's width, as `y` is of its height. */
  x: z.number(),
  y: z.number(),
  label: markdown(),
  note: markdown(),
  target_id: { schema: id.nullable(), whenOrphaned: { visibility: 'hidden' } },
  visibility,
  shows_target: flag,
});
