import type { ReactNode } from 'react';
import type { BattleMap } from '#shared/features/encounters/commands.ts';
import type { Place } from '#shared/model/plane.ts';
import { MapOverlay, useMap } from '#renderer/features/maps/index.ts';

interface Props {
  map: BattleMap;
  /** Both in feet. */
  line: Place[];
  area?: Place[];
  /** The rules do not allow it. */
  barred: boolean;
}

/** A way or a line of attack, and the area at its end. */
export function Marks({ map, line, area, barred }: Props): ReactNode {
  const perFoot = useMap().canvas.size.width / map.width;
  const points = (places: Place[]): string =>
    places.map(({ x, y }) => `${x * perFoot},${y * perFoot}`).join(' ');
  return (
    <MapOverlay>
      <g className="map-lines">
        {area && (
          <polygon
            points={points(area)}
            style={{ fill: '#f08c2e55' }}
            stroke="#f08c2e"
            strokeWidth={2}
          />
        )}
        <polyline points={points(line)} stroke="#16171b88" strokeWidth={4} />
        <polyline
          points={points(line)}
          stroke={barred ? '#ff8a80' : '#fff'}
          strokeWidth={2}
          strokeDasharray="3 6"
        />
      </g>
    </MapOverlay>
  );
}
