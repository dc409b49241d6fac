import type { BattleMap } from '#shared/features/encounters/commands.ts';
import { widthInFeet } from '#shared/features/maps/geometry.ts';
import type { Spot } from '#shared/features/maps/model.ts';
import { PACE } from '#shared/rules/encounter/walls.ts';
import { findRow } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { measuresOf, wallsOn } from '#electron/features/maps/index.ts';

const USUAL_WIDTH = 150;

/** Undefined while the map is in the trash or has no picture, and the fight then goes on without it. */
export function battleMap(store: Store, id: number | null): BattleMap | undefined {
  const row = id === null ? undefined : findRow(store, id);
  const measures = row?.kind === 'map' && row.trashed_at === null && measuresOf(store, row);
  if (!row || !measures) return undefined;
  const { size, scale, grid } = measures;
  const width = widthInFeet(scale) ?? (grid ? PACE / grid.cell : USUAL_WIDTH);
  const height = (width * size.height) / size.width;
  const inFeet = ({ x, y }: Spot): Spot => ({ x: x * width, y: y * height });
  const walls = wallsOn(store, row.id)
    .filter(({ kind }) => kind !== 'openDoor')
    .map(({ from, to, kind }) => ({ from: inFeet(from), to: inFeet(to), isDoor: kind === 'door' }));
  return { id: row.id, name: row.name, width, height, grid, walls };
}
