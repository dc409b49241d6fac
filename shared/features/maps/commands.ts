import { z } from 'zod';
import { type Ref, type Visibility, visibility } from '#shared/model/entry.ts';
import {
  type Grid,
  mapGrid,
  layerName,
  linePoints,
  pen,
  pinIcon,
  type PinIcon,
  regionOutline,
  type Sketch,
  type Wall,
  wallKind,
  type MapScale,
  mapScale,
  pinLabel,
  pinNote,
  share,
  type Spot,
} from './model.ts';
import { patch, rowId } from '#shared/values.ts';
import { byId, reads, writes } from '#shared/contract/command.ts';
import type { PlayerRef, StaticText } from '#shared/model/reader.ts';
import { fogCommands } from './fogCommands.ts';
import type { MapImage } from './tiles.ts';

/** How a pin is drawn. One with an outline is a region. */
export interface PinShape extends Spot {
  icon: PinIcon | null;
  outline: Spot[] | null;
}

export interface Layer {
  id: number;
  name: string;
  visibility: Visibility;
}

export interface Pin extends PinShape {
  layerId: number | null;
  id: number;
  /** Its label, or else the name of what it links to. */
  name: string;
  label: string;
  note: string;
  target: Ref | null;
  /** Whether players learn what it links to although a label stands in for the name. */
  showsTarget: boolean;
  visibility: Visibility;
  /** Whether players see it once they see the map. */
  seen: boolean;
}

export interface PlayerPin extends PinShape {
  id: number;
  name: string;
  note: StaticText;
  target: PlayerRef | null;
}

export interface MapOf<Marker> {
  picture: string | null;
  image: MapImage | null;
  scale: MapScale | null;
  grid: Grid | null;
  pins: Marker[];
  sketches: Sketch[];
  /** The maps that lead to this one, outermost first. */
  trail: PinnedOn[];
}

/** A map, with the first of its pins that links to the entry in question. */
export interface PinnedOn {
  id: number;
  name: string;
  pinId: number;
}

const pinValues = z
  .strictObject({
    x: share,
    y: share,
    label: pinLabel,
    note: pinNote,
    targetId: rowId.nullable(),
    showsTarget: z.boolean(),
    icon: pinIcon.nullable(),
    outline: regionOutline.nullable(),
    layerId: rowId.nullable(),
    visibility,
  })
  .partial();

/** A map that is looked at and not handled. */
export interface StaticMap {
  name: string;
  image: MapImage;
  grid: Grid | null;
  scale: MapScale | null;
  sketches: Sketch[];
  pins: (PinShape & { name: string; note: StaticText; hidden: boolean })[];
}

export const mapCommands = {
  ...fogCommands,
  'map.get': reads<MapOf<Pin> & { layers: Layer[] }>()(byId),
  'map.pinning': reads<PinnedOn[]>()(byId),
  'map.setScale': writes()(() => z.strictObject({ id: rowId, scale: mapScale.nullable() })),
  /** A scale that comes with the grid is set in the same step. */
  'map.setGrid': writes()(() =>
    z.strictObject({ id: rowId, grid: mapGrid.nullable(), scale: mapScale.optional() }),
  ),
  'map.walls': reads<Wall[]>()(byId),
  /** Joins each point to the next. */
  'wall.add': writes()(() => z.strictObject({ mapId: rowId, kind: wallKind, points: linePoints })),
  'wall.update': writes()(() => z.strictObject({ id: rowId, kind: wallKind })),
  'wall.remove': writes()(byId),
  'layer.add': writes<number>()(() => z.strictObject({ mapId: rowId, name: layerName })),
  'layer.update': writes()(() =>
    z.strictObject({
      id: rowId,
      set: z.strictObject({ name: layerName, visibility }).partial(),
      base: patch.optional(),
    }),
  ),
  /** Its sketches go with it. Its pins stay, and are hidden if it was. */
  'layer.remove': writes()(byId),
  'sketch.add': writes()(() =>
    z.strictObject({
      mapId: rowId,
      layerId: rowId.nullable().default(null),
      pen,
      points: linePoints,
    }),
  ),
  'sketch.remove': writes()(byId),
  'pin.add': writes<number>()(() => pinValues.extend({ mapId: rowId, x: share, y: share })),
  'pin.update': writes()(() =>
    z.strictObject({ id: rowId, set: pinValues, base: patch.optional() }),
  ),
  'pin.remove': writes()(byId),

  'players.map': reads<MapOf<PlayerPin>>()(byId),
  'players.pinning': reads<PinnedOn[]>()(byId),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    maps: typeof mapCommands;
  }
}
