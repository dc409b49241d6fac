import type { MapOf, PinnedOn } from '#shared/features/maps/commands.ts';
import type { Visibility } from '#shared/model/entry.ts';
import type { MapScale, Spot } from '#shared/features/maps/model.ts';
import { Refusal } from '#shared/refusal.ts';
import { type EntryRow, requireRow } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';

export interface PinRow extends Spot {
  id: number;
  mapId: number;
  label: string;
  note: string;
  targetId: number | null;
  /** Whether players may follow it although it has a label. */
  showsTarget: number;
  visibility: Visibility;
}

/** Whose eyes a map is read for, as SQL conditions on the pin `p` and its map `m`. */
export interface Sight {
  pin: string;
  /** Whether they learn what the pin links to. */
  target: string;
  map: string;
}

export const GAME_MASTER: Sight = { pin: 'TRUE', target: 'TRUE', map: 'm.trashed_at IS NULL' };

const selectPins = (sight: Sight): string =>
  `SELECT id, entry_id AS mapId, x, y, label, note, iif(${sight.target}, target_id, NULL) AS targetId,
   shows_target AS showsTarget, visibility FROM pins p`;

export function requireMap(store: Store, id: number): EntryRow {
  const row = requireRow(store, id);
  if (row.kind !== 'map') throw new Refusal(`${row.name} is not a map.`);
  return row;
}

export function requirePin(store: Store, id: number): PinRow {
  const pin = store.row<PinRow>(`${selectPins(GAME_MASTER)} WHERE id = ?`, id);
  if (!pin) throw new Refusal('That pin is no longer there.');
  return pin;
}

export function pinsOn(store: Store, mapId: number, sight: Sight): PinRow[] {
  return store.rows(`${selectPins(sight)} WHERE entry_id = ? AND ${sight.pin} ORDER BY id`, mapId);
}

/** Oldest pin first. */
export function mapsPinning(store: Store, id: number, sight: Sight): PinnedOn[] {
  return store.rows(
    `SELECT m.id, m.name, min(p.id) AS pinId FROM pins p JOIN entries m ON m.id = p.entry_id
     WHERE p.target_id = ? AND ${sight.pin} AND ${sight.target} AND ${sight.map} GROUP BY m.id ORDER BY pinId`,
    id,
  );
}

/** Where two maps pin each other, the older pin is the way in and the newer one is an exit. */
function trailTo(store: Store, id: number, sight: Sight): PinnedOn[] {
  const trail: PinnedOn[] = [];
  const passed = new Set([id]);
  const isExit = ({ id: from, pinId }: PinnedOn, to: number): boolean =>
    mapsPinning(store, from, sight).some((back) => back.id === to && back.pinId < pinId);
  const outerOf = (inner: number): PinnedOn | undefined =>
    mapsPinning(store, inner, sight).find((pin) => !passed.has(pin.id) && !isExit(pin, inner));
  for (let outer = outerOf(id); outer; outer = outerOf(outer.id)) {
    trail.unshift(outer);
    passed.add(outer.id);
  }
  return trail;
}

export function readMap(store: Store, id: number, sight: Sight): MapOf<PinRow> {
  return {
    picture: requireMap(store, id).picture,
    scale: store.row<MapScale>('SELECT width, unit FROM map_scales WHERE entry_id = ?', id) ?? null,
    pins: pinsOn(store, id, sight),
    trail: trailTo(store, id, sight),
  };
}
