import { once } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import {
  cellOf,
  coveredCells,
  FOG_CELLS,
  type FogMark,
  isCovered,
} from '#shared/features/maps/fog.ts';
import type { Spot } from '#shared/features/maps/model.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { Reader } from '#electron/core/reader/reader.ts';
import type { Frame, ScreenView } from '#shared/features/maps/fogCommands.ts';
import { screenViewsTable } from './tables.ts';

/** The covered cells of the fogs in use, by the JSON of their marks. */
export const masks = new LRUCache<string, Uint8Array>({
  max: 4,
  memoMethod: (fog) => coveredCells(JSON.parse(fog)),
});

export function fogOn(store: Store, mapId: number): FogMark[] {
  return store
    .rows<{ covers: number; area: string }>(
      'SELECT covers, area FROM fog_marks WHERE entry_id = ? ORDER BY id',
      mapId,
    )
    .map(({ covers, area }) => ({ covers: covers === 1, area: JSON.parse(area) }));
}

/** The fog that hides things from this reader. The game master sees through all of it. */
export const fogFor = (reader: Reader, mapId: number): FogMark[] =>
  reader.isGameMaster ? [] : fogOn(reader.store, mapId);

/** Whatever has a place on a map passes through this on its way to players. */
export function inTheOpen(reader: Reader, mapId: number): (spot: Spot) => boolean {
  const fog = fogFor(reader, mapId);
  return (spot) => !isCovered(fog, spot);
}

/** The same test for the many spots along lines. It lays out all the fog's cells at its first use. */
export function manyInTheOpen(reader: Reader, mapId: number): (spot: Spot) => boolean {
  const cells = once(() => {
    const fog = fogFor(reader, mapId);
    return fog.length > 0 ? masks.memo(JSON.stringify(fog)) : undefined;
  });
  return ({ x, y }) => !cells()?.[cellOf(y) * FOG_CELLS + cellOf(x)];
}

/** The box around all that is in the open. Null without fog, or if it covers everything. */
export function openFrame(reader: Reader, mapId: number): Frame | null {
  const fog = fogFor(reader, mapId);
  if (fog.length === 0) return null;
  const cells = masks.memo(JSON.stringify(fog));
  let [left, right, top, bottom] = [FOG_CELLS, 0, FOG_CELLS, 0];
  for (let row = 0; row < FOG_CELLS; row++) {
    // A Buffer searches much faster than a Uint8Array.
    const line = Buffer.from(cells.buffer, row * FOG_CELLS, FOG_CELLS);
    const first = line.indexOf(0);
    if (first < 0) continue;
    [left, right] = [Math.min(left, first), Math.max(right, line.lastIndexOf(0) + 1)];
    [top, bottom] = [Math.min(top, row), row + 1];
  }
  const corner = (x: number, y: number): Spot => ({ x: x / FOG_CELLS, y: y / FOG_CELLS });
  return bottom > 0 ? { from: corner(left, top), to: corner(right, bottom) } : null;
}

export const screenViewOf = (store: Store, mapId: number): ScreenView =>
  JSON.parse(store.find(screenViewsTable, { entry_id: mapId })?.view ?? '{}');
