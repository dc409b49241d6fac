import { WHOLE_MAP } from '#shared/features/maps/fogAreas.ts';
import { fogArea, type fogCommands } from '#shared/features/maps/fogCommands.ts';
import { MAX_FOG_MARKS, type Spot } from '#shared/features/maps/model.ts';
import { seenFrom } from '#shared/features/maps/sight.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import type { Store } from '#electron/core/file/store.ts';
import { done, type HandlersOf } from '#electron/core/handler.ts';
import { fogOn, screenViewOf } from './fog.ts';
import { requireImage, tileOf } from './image.ts';
import { requireMap } from './read.ts';
import { fogTable, screenViewsTable } from './tables.ts';
import { wallsOn } from './walls.ts';

function addMark(store: Store, mapId: number, covers: boolean, area: Spot[][]): void {
  if (store.count('fog_marks WHERE entry_id = ?', mapId) >= MAX_FOG_MARKS)
    throw new Refusal(
      `Fog can be changed ${formatNumber(MAX_FOG_MARKS)} times. Cover or clear the whole map to start it afresh.`,
    );
  store.insert(fogTable, { entry_id: mapId, covers: Number(covers), area: JSON.stringify(area) });
}

/** To reveal a part of a map that has no fog is to hide the rest. */
function reveal(store: Store, mapId: number, area: Spot[][]): void {
  if (!store.find(fogTable, { entry_id: mapId })) addMark(store, mapId, true, [WHOLE_MAP]);
  addMark(store, mapId, false, area);
}

export const fogHandlers: HandlersOf<typeof fogCommands> = {
  'map.tile': {
    aside: ({ store, reader }, { id, tile }) => tileOf(reader, requireMap(store, id), tile),
  },
  'players.tile': {
    aside: ({ store, reader }, { id, tile }) =>
      tileOf(reader, requireMap(store, reader.require(id).id), tile),
  },

  'map.setView'({ store }, { mapId, ...changes }) {
    const { name } = requireMap(store, mapId);
    const view = JSON.stringify({ ...screenViewOf(store, mapId), ...changes });
    store.upsert(screenViewsTable, { entry_id: mapId, view });
    return done(`${changes.pointer ? 'Point at' : 'Change the players’ view of'} ${name}`);
  },

  'fog.get': ({ store }, { id }) => fogOn(store, requireMap(store, id).id),

  'fog.mark'({ store }, { mapId, covers, area }) {
    const { name } = requireMap(store, mapId);
    if (covers) addMark(store, mapId, true, area);
    else reveal(store, mapId, area);
    return done(`${covers ? 'Cover' : 'Reveal'} a part of ${name}`);
  },

  'fog.reset'({ store }, { mapId, covers }) {
    const { name } = requireMap(store, mapId);
    store.delete(fogTable, { entry_id: mapId });
    if (covers) addMark(store, mapId, true, [WHOLE_MAP]);
    return done(covers ? `Cover ${name} with fog` : `Clear the fog from ${name}`);
  },

  'fog.revealSeen'({ store, reader }, { mapId, from, reach }) {
    const map = requireMap(store, mapId);
    const [size, walls] = [requireImage(reader, map), wallsOn(store, mapId)];
    const seen = from.map((spot) => seenFrom(spot, walls, size, reach));
    reveal(store, mapId, parseOrRefuse(fogArea, seen));
    return done(`Reveal what is in sight on ${map.name}`);
  },
};
