import { type ReactNode, useId } from 'react';
import { toPoint } from '#shared/features/maps/geometry.ts';
import { REPEATS } from '#shared/features/maps/grid.ts';
import type { Grid, Size } from '#shared/features/maps/model.ts';

/** SVG in pixels of the picture. Pale lines on dark ones show on any ground. */
export function GridLines({ grid, size }: { grid: Grid; size: Size }): ReactNode {
  const id = useId();
  const { size: repeat, centres, corners } = REPEATS[grid.shape];
  const [width, height] = repeat;
  const outlines = [...centres, [width, 0], [0, height], repeat]
    .map(([x = 0, y = 0]) => `M${corners.map(([dx, dy]) => [x + dx, y + dy]).join(' ')}Z`)
    .join('');
  const placed = `translate(${toPoint(grid, size).join()}) scale(${grid.cell * size.width})`;
  return (
    <>
      <pattern
        id={id}
        patternUnits="userSpaceOnUse"
        width={width}
        height={height}
        patternTransform={placed}
      >
        <path d={outlines} fill="none" stroke="#fff" strokeOpacity={0.18} strokeWidth={0.06} />
        <path d={outlines} fill="none" stroke="#000" strokeOpacity={0.45} strokeWidth={0.025} />
      </pattern>
      <rect className="map-grid" width={size.width} height={size.height} fill={`url(#${id})`} />
    </>
  );
}
