import { isEqual, windowed } from 'es-toolkit';
import { MAX_WALLS, type Spot, type Wall } from '#shared/features/maps/model.ts';
import { besideDoor, type Line } from '#shared/features/maps/walls.ts';
import { Refusal } from '#shared/refusal.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import type { Store } from '#electron/core/file/store.ts';
import { done, type Handlers } from '#electron/core/handler.ts';
import { requireMap } from './read.ts';
import { wallsTable } from './tables.ts';

/** Players are never told of walls and doors, which give away rooms and secret ways. */
export function wallsOn(store: Store, mapId: number): Wall[] {
  return store.all(wallsTable, { entry_id: mapId }).map(({ id, x1, y1, x2, y2, kind }) => ({
    id,
    from: { x: x1, y: y1 },
    to: { x: x2, y: y2 },
    kind,
  }));
}

const nounFor = (kind: Wall['kind']): string => (kind === 'wall' ? 'a wall' : 'a door');

function requireWall(store: Store, id: number): { kind: Wall['kind']; mapName: string } {
  const wall = store.find(wallsTable, { id });
  if (!wall) throw new Refusal('That wall is no longer there.');
  return { kind: wall.kind, mapName: requireMap(store, wall.entry_id).name };
}

function addWall(store: Store, mapId: number, { from, to }: Line, kind: Wall['kind']): void {
  store.insert(wallsTable, { entry_id: mapId, x1: from.x, y1: from.y, x2: to.x, y2: to.y, kind });
}

/** A door over a wall would open on that wall. */
function makeRoom(store: Store, mapId: number, door: Line): void {
  for (const wall of wallsOn(store, mapId)) {
    const rest = besideDoor(wall, door);
    if (rest) store.delete(wallsTable, wall.id);
    for (const part of rest ?? []) addWall(store, mapId, part, wall.kind);
  }
}

export const wallHandlers: Handlers<'wall.'> = {
  'wall.add'({ store }, { mapId, kind, points }) {
    const { name } = requireMap(store, mapId);
    const pieces = (windowed(points, 2) as [Spot, Spot][]).filter(
      ([from, to]) => !isEqual(from, to),
    );
    if (pieces.length === 0) throw new Refusal('A wall needs two different ends.');
    if (store.count('map_walls WHERE entry_id = ?', mapId) + pieces.length > MAX_WALLS)
      throw new Refusal(`A map holds at most ${formatNumber(MAX_WALLS)} walls and doors.`);
    for (const [from, to] of pieces) {
      if (kind !== 'wall') makeRoom(store, mapId, { from, to });
      addWall(store, mapId, { from, to }, kind);
    }
    return done(`Draw ${nounFor(kind)} on ${name}`);
  },

  'wall.update'({ store }, { id, kind }) {
    const was = requireWall(store, id);
    store.update(wallsTable, id, { kind });
    const verb = [kind, was.kind].includes('wall') ? 'Change' : kind === 'door' ? 'Close' : 'Open';
    return done(`${verb} ${nounFor(was.kind)} on ${was.mapName}`);
  },

  'wall.remove'({ store }, { id }) {
    const { kind, mapName } = requireWall(store, id);
    store.delete(wallsTable, id);
    return done(`Remove ${nounFor(kind)} from ${mapName}`);
  },
};
