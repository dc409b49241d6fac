// What is drawn over a map's picture, as SVG that is the same on the screen, on paper and on a site.
import { toPoint } from './geometry.ts';
import { REPEATS } from './grid.ts';
import type { Grid, Pen, Size, Sketch, Spot } from './model.ts';
import { along } from './walls.ts';

/** A width is a share of the picture's. */
export const PENS: Record<Pen, { name: string; colour: string; width: number }> = {
  ink: { name: 'Ink', colour: '#2b2723', width: 0.003 },
  red: { name: 'Red', colour: '#c0392b', width: 0.003 },
  chalk: { name: 'Chalk', colour: '#ffffff', width: 0.003 },
  water: { name: 'Water', colour: '#6fa3c7', width: 0.03 },
  green: { name: 'Greenery', colour: '#7d9b5e', width: 0.03 },
  road: { name: 'Road', colour: '#bfa27a', width: 0.02 },
};

/** An SVG path in pixels of the picture. */
export const pathThrough = (spots: Spot[], size: Size): string =>
  `M${spots.map((spot) => toPoint(spot, size).map((part) => part.toFixed(1))).join(' ')}`;

export interface Drawing {
  sketches: Pick<Sketch, 'pen' | 'points' | 'hidden'>[];
  pins: { outline: Spot[] | null }[];
}

/** Holds only numbers and fixed words, so it is safe to put in a page as it is. */
export function drawingSvg({ sketches, pins }: Drawing, size: Size): string {
  const lines = sketches.map(({ pen, points, hidden }) => {
    const { colour, width } = PENS[pen];
    return `<path d="${pathThrough(points, size)}" stroke="${colour}" stroke-width="${width * size.width}" opacity="${hidden ? 0.45 : 1}"/>`;
  });
  const regions = pins.flatMap(({ outline }) =>
    outline
      ? `<path d="${pathThrough(outline, size)}Z" fill="#7c63d6" fill-opacity="0.16" stroke="#5d49a6" stroke-width="2" vector-effect="non-scaling-stroke"/>`
      : [],
  );
  return `<g fill="none" stroke-linecap="round" stroke-linejoin="round">${[...lines, ...regions].join('')}</g>`;
}

/** Pale lines on dark ones show on any ground. One that may be hidden needs a `prefix` of its own. */
export function gridSvg(grid: Grid, size: Size, prefix = 'grid'): string {
  const { size: repeat, centres, corners } = REPEATS[grid.shape];
  const [width, height] = repeat;
  const outlines = [...centres, [width, 0], [0, height], repeat]
    .map(([x = 0, y = 0]) => `M${corners.map(([dx, dy]) => [x + dx, y + dy]).join(' ')}Z`)
    .join('');
  const [origin, cell] = [toPoint(grid, size), grid.cell * size.width];
  // Grids on one page share an id only where they are the same.
  const id = [prefix, grid.shape, ...origin, cell].join('-');
  return `<pattern id="${id}" patternUnits="userSpaceOnUse" width="${width}" height="${height}" patternTransform="translate(${origin.join()}) scale(${cell})">
<path d="${outlines}" fill="none" stroke="#fff" stroke-opacity="0.18" stroke-width="0.06"/>
<path d="${outlines}" fill="none" stroke="#000" stroke-opacity="0.45" stroke-width="0.025"/>
</pattern><rect width="${size.width}" height="${size.height}" fill="url(#${id})"/>`;
}

/** All that lies between the picture and the pins, on paper and on a site. */
export const staticSvg = (map: Drawing & { grid: Grid | null; image: Size }): string =>
  drawingSvg(map, map.image) + (map.grid ? gridSvg(map.grid, map.image) : '');

/** In shares of the picture: how often a line is tested for fog. */
const STEP = 0.004;

export function spotsAlong(line: Spot[]): Spot[] {
  return line.flatMap((to, index) => {
    const from = line[index - 1] ?? to;
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STEP) || 1;
    return Array.from({ length: steps }, (_, step) => along({ from, to }, (step + 1) / steps));
  });
}

/** The stretches of a line that lie in the open. A line that is all open comes back as it is. */
export function openParts(line: Spot[], isOpen: (spot: Spot) => boolean): Spot[][] {
  const parts: Spot[][] = [[]];
  for (const spot of spotsAlong(line))
    if (isOpen(spot)) parts.at(-1)?.push(spot);
    else parts.push([]);
  return parts.length === 1 ? [line] : parts.filter((part) => part.length > 1);
}

export function isInside(outline: Spot[], { x, y }: Spot): boolean {
  const crossings = outline.filter((to, index) => {
    const from = outline.at(index - 1) ?? to;
    return from.y <= y !== to.y <= y && x < along({ from, to }, (y - from.y) / (to.y - from.y)).x;
  });
  return crossings.length % 2 === 1;
}
