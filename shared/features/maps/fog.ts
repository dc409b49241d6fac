// Fog is a list of marks, each of which covers or reveals an area. A later mark lies over an earlier one.
import { chunk, clamp } from 'es-toolkit';
import type { Spot } from './model.ts';

export interface FogMark {
  covers: boolean;
  /** Polygons, which may overlap. */
  area: Spot[][];
}

/** Fog lies in cells, this many across the map and down it. A cell goes by its middle. */
export const FOG_CELLS = 2048;

export const cellOf = (share: number): number =>
  clamp(Math.floor(share * FOG_CELLS), 0, FOG_CELLS - 1);

/** The runs of cells in one row that lie inside a polygon, each from its first cell to the one after its last. */
function runsInside(polygon: Spot[], row: number): number[][] {
  const y = (row + 0.5) / FOG_CELLS;
  const crossings: number[] = [];
  polygon.forEach((to, index) => {
    const from = polygon.at(index - 1) ?? to;
    if (from.y <= y === to.y <= y) return;
    const x = from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x);
    crossings.push(clamp(Math.round(x * FOG_CELLS), 0, FOG_CELLS));
  });
  return chunk(
    crossings.toSorted((a, b) => a - b),
    2,
  );
}

/** A map without marks is open. */
export function isCovered(fog: FogMark[], { x, y }: Spot): boolean {
  const [column, row] = [cellOf(x), cellOf(y)];
  const holds = (polygon: Spot[]): boolean =>
    runsInside(polygon, row).some(([from = 0, to = 0]) => from <= column && column < to);
  return fog.findLast(({ area }) => area.some(holds))?.covers ?? false;
}

/** Row by row, 1 for each cell that is covered. */
export function coveredCells(fog: FogMark[]): Uint8Array {
  const cells = new Uint8Array(FOG_CELLS ** 2);
  for (const { covers, area } of fog)
    for (const polygon of area) {
      const rows = polygon.map(({ y }) => cellOf(y));
      const last = Math.max(...rows);
      for (let row = Math.min(...rows); row <= last; row++)
        for (const [from = 0, to = 0] of runsInside(polygon, row))
          cells.fill(Number(covers), row * FOG_CELLS + from, row * FOG_CELLS + to);
    }
  return cells;
}
