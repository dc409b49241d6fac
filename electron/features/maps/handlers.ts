import { omit } from 'es-toolkit';
import type { Parsed } from '#shared/contract/index.ts';
import type { mapCommands } from '#shared/features/maps/commands.ts';
import { type Ref, VISIBILITY_VERBS } from '#shared/model/entry.ts';
import { MAX_PINS, pinName } from '#shared/features/maps/model.ts';
import { Refusal } from '#shared/refusal.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { requireRef, requireLive } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { assertFresh, done, type HandlersOf } from '#electron/core/handler.ts';
import { withLinkNames } from '#electron/core/entries/linkNames.ts';
import { Reader } from '#electron/core/reader/reader.ts';
import { mapsPinning, pinsOn, readMap, requireMap, requirePin } from './read.ts';
import { gridsTable, mapScalesTable, pinsTable } from './tables.ts';
import { layerHandlers, layersOn, requireLayer } from './layers.ts';
import { wallHandlers, wallsOn } from './walls.ts';
import { fogHandlers } from './fogHandlers.ts';

type PinEdit = Parsed<'pin.update'>['set'];

const targetOf = (store: Store, id: number | null | undefined): Ref | null =>
  id ? requireRef(store, id) : null;

function writePin(store: Store, id: number, edit: PinEdit): void {
  const { targetId, showsTarget, layerId, outline, ...rest } = edit;
  const pin = requirePin(store, id);
  const target = targetId ? requireLive(store, targetId) : null;
  if (target?.id === pin.mapId) {
    throw new Refusal(`A pin on ${target.name} cannot lead to that same map.`);
  }
  if (layerId) requireLayer(store, layerId, pin.mapId);
  const left = layerId !== undefined && layerId !== pin.layerId && pin.layerId;
  // Leaving a hidden layer must not reveal it.
  const staysHidden = left && requireLayer(store, left).visibility === 'hidden';
  store.update(pinsTable, id, {
    ...rest,
    visibility: rest.visibility ?? (staysHidden ? 'hidden' : undefined),
    target_id: targetId,
    shows_target: showsTarget === undefined ? undefined : Number(showsTarget),
    layer_id: layerId,
    outline: outline && JSON.stringify(outline),
  });
}

/** "the pin Brine Gate on Tessaly", for the label of a step. */
function describePin(store: Store, id: number): string {
  const { label, targetId, mapId, outline } = requirePin(store, id);
  const noun = outline ? 'region' : 'pin';
  const name =
    label || targetId
      ? `the ${noun} ${pinName(withLinkNames(store, label), targetOf(store, targetId))}`
      : `a ${noun}`;
  return `${name} on ${requireRef(store, mapId).name}`;
}

function verbFor({ x, y, visibility, layerId }: PinEdit): string {
  if (visibility && !layerId) return VISIBILITY_VERBS[visibility];
  return (x ?? y) === undefined ? 'Change' : 'Move';
}

export const mapHandlers: HandlersOf<typeof mapCommands> = {
  'map.get'({ store, reader }, input) {
    const map = readMap(reader, input.id);
    const seen = new Set(pinsOn(new Reader(store, 'players'), input.id).map(({ id }) => id));
    const pins = map.pins.map((pin) => {
      const target = targetOf(store, pin.targetId);
      return {
        ...omit(pin, ['mapId', 'targetId']),
        name: pinName(withLinkNames(store, pin.label), target),
        target,
        showsTarget: pin.showsTarget === 1,
        seen: seen.has(pin.id),
      };
    });
    return { ...map, pins, layers: layersOn(store, input.id) };
  },

  'players.map'({ reader }, input) {
    const map = readMap(reader, reader.require(input.id).id);
    const pins = map.pins.map(({ id, x, y, icon, outline, label, note, targetId }) => {
      const target = reader.ref(targetId) ?? null;
      const name = pinName(reader.plain(label), target);
      return { id, x, y, icon, outline, name, note: reader.text(note), target };
    });
    return {
      picture: reader.shownPicture(map.picture),
      image: map.image,
      scale: map.scale,
      grid: map.grid,
      sketches: map.sketches,
      trail: map.trail,
      pins,
    };
  },

  'map.pinning': ({ reader }, { id }) => mapsPinning(reader, id),
  'players.pinning': ({ reader }, { id }) => mapsPinning(reader, reader.require(id).id),

  'map.setScale'({ store }, { id, scale }) {
    const { name } = requireMap(store, id);
    store.delete(mapScalesTable, { entry_id: id });
    if (scale) store.insert(mapScalesTable, { entry_id: id, width: scale.width, unit: scale.unit });
    return done(`${scale ? 'Set' : 'Remove'} the scale of ${name}`);
  },

  'map.setGrid'({ store }, { id, grid, scale }) {
    const { name } = requireMap(store, id);
    if (grid) store.upsert(gridsTable, { entry_id: id, ...grid });
    else store.delete(gridsTable, { entry_id: id });
    if (scale) store.upsert(mapScalesTable, { entry_id: id, ...scale });
    return done(`${grid ? 'Set' : 'Remove'} the grid of ${name}`);
  },

  'map.walls': ({ store }, { id }) => wallsOn(store, requireMap(store, id).id),
  ...wallHandlers,
  ...layerHandlers,
  ...fogHandlers,

  'pin.add'({ store }, { mapId, x, y, ...rest }) {
    const { name } = requireMap(store, mapId);
    if (store.count('pins WHERE entry_id = ?', mapId) >= MAX_PINS) {
      throw new Refusal(`${name} has ${formatNumber(MAX_PINS)} pins, the most that a map holds.`);
    }
    const id = store.insert(pinsTable, { entry_id: mapId, x, y });
    writePin(store, id, rest);
    return { value: id, label: `Place ${describePin(store, id)}` };
  },

  'pin.update'({ store }, { id, set, base }) {
    const pin = requirePin(store, id);
    assertFresh({ ...pin, showsTarget: pin.showsTarget === 1 }, base);
    writePin(store, id, set);
    return done(`${verbFor(set)} ${describePin(store, id)}`);
  },

  'pin.remove'({ store }, { id }) {
    const pin = describePin(store, id);
    store.delete(pinsTable, id);
    return done(`Remove ${pin}`);
  },
};
