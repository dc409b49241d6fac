import { z } from 'zod';
import { visibility } from '#shared/model/entry.ts';
import {
  layerName,
  linePoints,
  pen,
  pinIcon,
  regionOutline,
  mapGrid,
  share,
  wallKind,
} from '#shared/features/maps/model.ts';
import { flag, id, json, nullable, markdown, table, text } from '#electron/core/file/table.ts';
import { fogArea, screenView } from '#shared/features/maps/fogCommands.ts';

export const mapScalesTable = table('map_scales', { entry_id: id, width: z.number(), unit: text });

export const gridsTable = table('map_grids', { entry_id: id, ...mapGrid.shape });

export const wallsTable = table('map_walls', {
  id,
  entry_id: id,
  x1: share,
  y1: share,
  x2: share,
  y2: share,
  kind: wallKind,
});

export const layersTable = table('map_layers', { id, entry_id: id, name: layerName, visibility });

export const sketchesTable = table('map_sketches', {
  id,
  entry_id: id,
  layer_id: id.nullable(),
  pen,
  points: json(linePoints),
});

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
  layer_id: { schema: id.nullable(), whenOrphaned: { visibility: 'hidden' } },
  icon: pinIcon.nullable(),
  outline: nullable(json(regionOutline)),
});

/** A later mark lies over an earlier one. */
export const fogTable = table(
  'fog_marks',
  { id, entry_id: id, covers: flag, area: json(fogArea) },
  { withholdsPicture: true },
);

export const screenViewsTable = table('map_views', { entry_id: id, view: json(screenView) });
