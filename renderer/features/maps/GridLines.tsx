import { type ReactNode, useId } from 'react';
import { gridSvg } from '#shared/features/maps/drawing.ts';
import type { Grid } from '#shared/features/maps/model.ts';
import { MapOverlay } from './MapOverlay.tsx';
import { useMap } from './useMap.ts';

/** While a new grid is tried out, it hides the map's own. */
export function GridLines({ grid, isNew }: { grid: Grid; isNew?: boolean }): ReactNode {
  const id = useId();
  const { size } = useMap().canvas;
  return (
    <MapOverlay level={10}>
      <g
        className={isNew ? 'map-new-grid' : 'map-grid'}
        dangerouslySetInnerHTML={{ __html: gridSvg(grid, size, id) }}
      />
    </MapOverlay>
  );
}
