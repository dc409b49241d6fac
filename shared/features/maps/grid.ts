import { minBy } from 'es-toolkit';
import { type Point, toPoint, toSpot } from './geometry.ts';
import type { Grid, Size, Spot } from './model.ts';

const ROOT_3 = Math.sqrt(3);

/** A rectangle that repeats to make a grid, measured in cells. Its corners are centres of cells. */
interface Repeat {
  size: Point;
  centres: Point[];
  /** Of one cell, from its centre. */
  corners: Point[];
}

const ring = (count: number, radius: number, firstDegrees: number): Point[] =>
  Array.from({ length: count }, (_, index) => {
    const angle = (firstDegrees / 360 + index / count) * 2 * Math.PI;
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });

const hexes = ([width, height]: Point, firstDegrees: number): Repeat => ({
  size: [width, height],
  centres: [
    [0, 0],
    [width / 2, height / 2],
  ],
  corners: ring(6, 1 / ROOT_3, firstDegrees),
});

export const REPEATS: Record<Grid['shape'], Repeat> = {
  square: { size: [1, 1], centres: [[0, 0]], corners: ring(4, Math.SQRT1_2, 45) },
  hexRows: hexes([1, ROOT_3], 30),
  hexColumns: hexes([ROOT_3, 1], 0),
};

const nearest = (points: Point[], [x, y]: Point): Point =>
  minBy(points, (point) => Math.hypot(point[0] - x, point[1] - y)) ?? [x, y];

function centreNear(point: Point, grid: Grid, size: Size): Point {
  const cell = grid.cell * size.width;
  const origin = toPoint(grid, size);
  const { size: repeat, centres } = REPEATS[grid.shape];
  const along = (axis: 0 | 1, centre: Point): number => {
    const [first, step] = [origin[axis] + centre[axis] * cell, repeat[axis] * cell];
    return first + Math.round((point[axis] - first) / step) * step;
  };
  return nearest(
    centres.map((centre) => [along(0, centre), along(1, centre)]),
    point,
  );
}

/** The centre of the cell that holds the spot. Without a grid, the spot itself. */
export function snapToCell(spot: Spot, grid: Grid | null, size: Size): Spot {
  return grid ? toSpot(centreNear(toPoint(spot, size), grid, size), size) : spot;
}

/** The nearest corner of a cell. Without a grid, the spot itself. */
export function snapToCorner(spot: Spot, grid: Grid | null, size: Size): Spot {
  if (!grid) return spot;
  const cell = grid.cell * size.width;
  const point = toPoint(spot, size);
  const [x, y] = centreNear(point, grid, size);
  const corners = REPEATS[grid.shape].corners.map(([dx, dy]): Point => [
    x + dx * cell,
    y + dy * cell,
  ]);
  return toSpot(nearest(corners, point), size);
}

/**
 * The grid with a number of cells between two marks, or else across the picture. A mark is the corner
 * of a square or the centre of a hex, which are the easiest to see.
 */
export function alignedGrid(shape: Grid['shape'], marks: Spot[], cells: number, size: Size): Grid {
  const [[x, y] = [0, 0], second] = marks.map((mark) => toPoint(mark, size));
  const [across, down] = second
    ? [Math.abs(second[0] - x), Math.abs(second[1] - y)]
    : [size.width, 0];
  const isSquare = shape === 'square';
  const cell = (isSquare ? Math.max(across, down) : Math.hypot(across, down)) / cells;
  const centre: Point = isSquare ? [(x + cell / 2) % cell, (y + cell / 2) % cell] : [x, y];
  // Columns of hexes interlock, so more of them fit across than their width suggests.
  const spread = shape === 'hexColumns' && !second ? 2 / ROOT_3 : 1;
  return { shape, cell: (cell * spread) / size.width, ...toSpot(centre, size) };
}
