import type { Layer } from '#shared/features/maps/commands.ts';
import { MAX_LAYERS, MAX_SKETCHES } from '#shared/features/maps/model.ts';
import { VISIBILITY_VERBS } from '#shared/model/entry.ts';
import { Refusal } from '#shared/refusal.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import type { Store } from '#electron/core/file/store.ts';
import { assertFresh, done, type Handlers } from '#electron/core/handler.ts';
import { requireMap } from './read.ts';
import { layersTable, sketchesTable } from './tables.ts';

export const layersOn = (store: Store, mapId: number): Layer[] =>
  store.rows('SELECT id, name, visibility FROM map_layers WHERE entry_id = ? ORDER BY id', mapId);

export function requireLayer(
  store: Store,
  id: number,
  mapId?: number,
): Layer & { entry_id: number } {
  const layer = store.find(layersTable, { id });
  if (!layer || (mapId && layer.entry_id !== mapId))
    throw new Refusal('That layer is not on the map.');
  return layer;
}

export const layerHandlers: Handlers<'layer.' | 'sketch.'> = {
  'layer.add'({ store }, { mapId, name }) {
    const map = requireMap(store, mapId);
    if (layersOn(store, mapId).length >= MAX_LAYERS)
      throw new Refusal(`A map holds at most ${MAX_LAYERS} layers.`);
    const value = store.insert(layersTable, { entry_id: mapId, name });
    return { value, label: `Add the layer ${name} to ${map.name}` };
  },

  'layer.update'({ store }, { id, set, base }) {
    const layer = requireLayer(store, id);
    assertFresh(layer, base);
    store.update(layersTable, id, set);
    const verb = set.visibility ? VISIBILITY_VERBS[set.visibility] : 'Rename';
    return done(`${verb} the layer ${layer.name}`);
  },

  'layer.remove'({ store }, { id }) {
    const { name, visibility } = requireLayer(store, id);
    store.run(
      `UPDATE pins SET layer_id = NULL, visibility = iif(? = 'hidden', 'hidden', visibility) WHERE layer_id = ?`,
      visibility,
      id,
    );
    store.delete(sketchesTable, { layer_id: id });
    store.delete(layersTable, id);
    return done(`Remove the layer ${name}`);
  },

  'sketch.add'({ store }, { mapId, layerId, pen, points }) {
    const { name } = requireMap(store, mapId);
    if (layerId) requireLayer(store, layerId, mapId);
    if (store.count('map_sketches WHERE entry_id = ?', mapId) >= MAX_SKETCHES)
      throw new Refusal(`A map holds at most ${formatNumber(MAX_SKETCHES)} sketched lines.`);
    store.insert(sketchesTable, {
      entry_id: mapId,
      layer_id: layerId,
      pen,
      points: JSON.stringify(points),
    });
    return done(`Sketch on ${name}`);
  },

  'sketch.remove'({ store }, { id }) {
    const sketch = store.find(sketchesTable, { id });
    if (!sketch) throw new Refusal('That line is no longer there.');
    store.delete(sketchesTable, id);
    return done(`Erase a line from ${requireMap(store, sketch.entry_id).name}`);
  },
};
