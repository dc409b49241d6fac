import { MAX_WALLS, spot, type Wall } from '#shared/features/maps/model.ts';
import { onPicture } from '#shared/features/maps/walls.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import type { Report } from '../report.ts';
import type { BatchBuilder } from './builder.ts';

/** It may reach past the picture. */
export type ForeignWall = Omit<Wall, 'id'>;

/** Adds to a map the parts of another program's walls that lie on its picture. */
export function addWalls(
  builder: BatchBuilder,
  report: Report,
  map: { id: number; name: string },
  walls: ForeignWall[],
): void {
  const rows = walls.flatMap(({ kind, ...whole }) => {
    const line = onPicture(whole);
    if (!line) return [];
    const [from, to] = [spot.parse(line.from), spot.parse(line.to)];
    return { entry_id: map.id, x1: from.x, y1: from.y, x2: to.x, y2: to.y, kind };
  });
  for (const row of rows.slice(0, MAX_WALLS)) builder.add('map_walls', row);
  if (rows.length > MAX_WALLS)
    report.list(`Only the first ${formatNumber(MAX_WALLS)} walls are taken from`, map.name);
}
