import { pick, uniqBy } from 'es-toolkit';
import type { MapOf, PinnedOn, PinShape } from '#shared/features/maps/commands.ts';
import type { Visibility } from '#shared/model/entry.ts';
import type { Grid, MapScale, Size, Sketch, Spot } from '#shared/features/maps/model.ts';
import { openParts, spotsAlong } from '#shared/features/maps/drawing.ts';
import { FOG_CELLS } from '#shared/features/maps/fog.ts';
import { Refusal } from '#shared/refusal.ts';
import { type EntryRow, requireKind } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { Reader } from '#electron/core/reader/reader.ts';
import { inTheOpen, manyInTheOpen } from './fog.ts';
import { mapImage, shapeOf } from './image.ts';

export interface PinRow extends PinShape {
  layerId: number | null;
  id: number;
  mapId: number;
  label: string;
  note: string;
  targetId: number | null;
  /** Whether players may follow it although it has a label. */
  showsTarget: number;
  visibility: Visibility;
}

/** A row as it is stored, with this value as JSON. */
type Stored<Row, Key extends keyof Row> = Omit<Row, Key> & Record<Key, string>;

/** SQL for whether the pin or sketch `p` is on a layer that players do not see. */
const ON_HIDDEN_LAYER = `EXISTS (SELECT 1 FROM map_layers l WHERE l.id = p.layer_id AND l.visibility = 'hidden')`;

/**
 * SQL for whether they see the pin `p`. Players get no pin to a hidden entry, because its label and
 * its place give the entry away.
 */
const seesPin = (reader: Reader): string =>
  reader.isGameMaster
    ? 'TRUE'
    : `${reader.seesSql('p')} AND NOT ${ON_HIDDEN_LAYER} AND (p.target_id IS NULL
       OR EXISTS (SELECT 1 FROM entries t WHERE t.id = p.target_id AND ${reader.knowsSql('t')}))`;

/** SQL for whether they learn what `p` leads to. The label "A stranger" must not lead to who that is. */
const seesTarget = (reader: Reader): string =>
  reader.isGameMaster
    ? 'TRUE'
    : `(p.shows_target OR fold(p.label) IN ('', (SELECT fold(name) FROM entries WHERE id = p.target_id)))`;

const selectPins = (targetCondition = 'TRUE'): string =>
  `SELECT id, entry_id AS mapId, x, y, label, note, iif(${targetCondition}, target_id, NULL) AS targetId,
   shows_target AS showsTarget, visibility, layer_id AS layerId, icon, outline FROM pins p`;

export const requireMap = (store: Store, id: number): EntryRow => requireKind(store, id, 'map');

const withOutline = (pin: Stored<PinRow, 'outline'>): PinRow => ({
  ...pin,
  outline: JSON.parse(pin.outline),
});

export function requirePin(store: Store, id: number): PinRow {
  const pin = store.row<Stored<PinRow, 'outline'>>(`${selectPins()} WHERE id = ?`, id);
  if (!pin) throw new Refusal('That pin is no longer there.');
  return withOutline(pin);
}

/** Fog that is lifted from exactly a region still touches its outline, and stays in its sharp corners. */
function isClear(outline: Spot[], isOpen: (spot: Spot) => boolean): boolean {
  const touchesOpen = ({ x, y }: Spot): boolean =>
    [-1, 1].some((dx) =>
      [-1, 1].some((dy) => isOpen({ x: x + dx / FOG_CELLS, y: y + dy / FOG_CELLS })),
    );
  const open = spotsAlong([...outline, ...outline.slice(0, 1)]).map(touchesOpen);
  return open.every((is, index) => is || open[index + 1] !== false);
}

/** A region that reaches into the fog is a plain pin, since its outline tells of what lies there. */
export function pinsOn(reader: Reader, mapId: number): PinRow[] {
  const isOpen = manyInTheOpen(reader, mapId);
  return reader.store
    .rows<Stored<PinRow, 'outline'>>(
      `${selectPins(seesTarget(reader))} WHERE entry_id = ? AND ${seesPin(reader)} ORDER BY id`,
      mapId,
    )
    .filter(inTheOpen(reader, mapId))
    .map(withOutline)
    .map((pin) => (pin.outline && !isClear(pin.outline, isOpen) ? { ...pin, outline: null } : pin));
}

function sketchesOn(reader: Reader, mapId: number): Sketch[] {
  const isOpen = manyInTheOpen(reader, mapId);
  return reader.store
    .rows<Stored<Sketch, 'points'>>(
      `SELECT id, pen, points, ${ON_HIDDEN_LAYER} AS hidden FROM map_sketches p WHERE entry_id = ? ORDER BY id`,
      mapId,
    )
    .filter(({ hidden }) => reader.isGameMaster || !hidden)
    .flatMap(({ id, pen, points, hidden }) =>
      openParts(JSON.parse(points), isOpen).map((part) => ({
        id,
        pen,
        points: part,
        hidden: Boolean(hidden),
      })),
    );
}

/** Oldest pin first. */
export function mapsPinning(reader: Reader, id: number): PinnedOn[] {
  const pins = reader.store.rows<PinnedOn & Spot>(
    `SELECT m.id, m.name, p.id AS pinId, x, y FROM pins p JOIN entries m ON m.id = p.entry_id
     WHERE p.target_id = ? AND +m.kind = 'map' AND ${seesPin(reader)} AND ${seesTarget(reader)} AND ${reader.knowsSql('m')} ORDER BY pinId`,
    id,
  );
  const seen = pins.filter((pin) => inTheOpen(reader, pin.id)(pin));
  return uniqBy(seen, (pin) => pin.id).map((pin) => pick(pin, ['id', 'name', 'pinId']));
}

/** Where two maps pin each other, the older pin is the way in and the newer one is an exit. */
function trailTo(reader: Reader, id: number): PinnedOn[] {
  const trail: PinnedOn[] = [];
  const passed = new Set([id]);
  const isExit = ({ id: from, pinId }: PinnedOn, to: number): boolean =>
    mapsPinning(reader, from).some((back) => back.id === to && back.pinId < pinId);
  const outerOf = (inner: number): PinnedOn | undefined =>
    mapsPinning(reader, inner).find((pin) => !passed.has(pin.id) && !isExit(pin, inner));
  for (let outer = outerOf(id); outer; outer = outerOf(outer.id)) {
    trail.unshift(outer);
    passed.add(outer.id);
  }
  return trail;
}

type Measures = Pick<MapOf<never>, 'scale' | 'grid'>;

function scaleAndGrid(store: Store, id: number): Measures {
  return {
    scale: store.row<MapScale>('SELECT width, unit FROM map_scales WHERE entry_id = ?', id) ?? null,
    grid: store.row<Grid>('SELECT shape, cell, x, y FROM map_grids WHERE entry_id = ?', id) ?? null,
  };
}

/** Undefined for a map without a picture. */
export function measuresOf(
  store: Store,
  { id, picture }: EntryRow,
): (Measures & { size: Size }) | undefined {
  const size = picture ? shapeOf(store, picture) : undefined;
  return size && { size, ...scaleAndGrid(store, id) };
}

export function readMap(reader: Reader, id: number): MapOf<PinRow> {
  const { store } = reader;
  const map = requireMap(store, id);
  return {
    picture: map.picture,
    image: mapImage(reader, map),
    ...scaleAndGrid(store, id),
    pins: pinsOn(reader, id),
    sketches: sketchesOn(reader, id),
    trail: trailTo(reader, id),
  };
}
