import { Checkbox, SegmentedControl } from '@mantine/core';
import { IconDoor, IconDoorOff } from '@tabler/icons-react';
import { type ReactNode, useMemo, useState } from 'react';
import { toPoint } from '#shared/features/maps/geometry.ts';
import { snapToCorner } from '#shared/features/maps/grid.ts';
import type { Grid, Spot, Wall } from '#shared/features/maps/model.ts';
import { along, closestOn } from '#shared/features/maps/walls.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { MapMarker } from './MapMarker.tsx';
import { MapOverlay } from './MapOverlay.tsx';
import { Route } from './Route.tsx';
import { useMap, useMapPointer } from './useMap.ts';

const NONE: Wall[] = [];
const useWalls = (id: number): Wall[] => useRead('map.walls', { id }).data ?? NONE;

function Door({ door, number }: { door: Wall; number: number }): ReactNode {
  const isOpen = door.kind === 'openDoor';
  const label = `${isOpen ? 'Close' : 'Open'} door ${number}`;
  const DoorIcon = isOpen ? IconDoorOff : IconDoor;
  const { canvas } = useMap();
  const middle = along(door, 0.5);
  return (
    <MapMarker
      spot={middle}
      onClick={() => void act('wall.update', { id: door.id, kind: isOpen ? 'door' : 'openDoor' })}
    >
      <button
        type="button"
        className="plain map-door"
        aria-label={label}
        title={label}
        data-open={isOpen || undefined}
        onFocus={() => canvas.bringIntoView(middle)}
      >
        <DoorIcon size={12} />
      </button>
    </MapMarker>
  );
}

/** The game master's layer of walls, and of doors that open with a click. */
export function Walls({ mapId }: { mapId: number }): ReactNode {
  const { size } = useMap().canvas;
  const walls = useWalls(mapId);
  // One path for each kind draws thousands of walls as quickly as a few.
  const paths = useMemo(() => {
    const made = { wall: '', door: '', openDoor: '' };
    for (const { from, to, kind } of walls)
      made[kind] += `M${toPoint(from, size).join()} ${toPoint(to, size).join()}`;
    return made;
  }, [walls, size]);
  return (
    <>
      <MapOverlay level={30}>
        <g className="map-lines">
          <path d={paths.wall + paths.door} stroke="#16171b" strokeWidth={4} />
          <path d={paths.wall} stroke="#f3ead2" strokeWidth={2} />
          <path d={paths.door} stroke="#e8a400" strokeWidth={3} />
          <path d={paths.openDoor} stroke="#e8a400" strokeWidth={2} strokeDasharray="2 5" />
        </g>
      </MapOverlay>
      {walls
        .filter(({ kind }) => kind !== 'wall')
        .map((door, index) => (
          <Door key={door.id} door={door} number={index + 1} />
        ))}
    </>
  );
}

const MODES = {
  Wall: 'Click each corner of the wall, and the last one twice.',
  Door: 'Click both ends of the door. A wall that is there makes room for it.',
  Erase: 'Click a wall or a door to remove it.',
};
type Mode = keyof typeof MODES;

export function WallTool({ mapId, grid }: { mapId: number; grid: Grid | null }): ReactNode {
  const { canvas } = useMap();
  const walls = useWalls(mapId);
  const [mode, setMode] = useState<Mode>('Wall');
  const [snaps, setSnaps] = useState(true);
  const [start, setStart] = useState<Spot>();
  const [hovered, setHovered] = useState<Spot>();
  const ends = useMemo(() => walls.flatMap(({ from, to }) => [from, to]), [walls]);

  const onWall = (spot: Spot): (Spot & { id: number }) | undefined =>
    canvas.nearest(
      walls.map((wall) => ({ ...closestOn(wall, spot, canvas.size), id: wall.id })),
      spot,
    );

  /** Walls that nearly meet are made to meet, since sight would pass through the gap. */
  function aimed(spot: Spot): Spot {
    const onGrid = snaps && grid ? snapToCorner(spot, grid, canvas.size) : undefined;
    const { x, y } =
      canvas.nearest(start ? [start, ...ends] : ends, spot) ??
      (onGrid && canvas.nearest([onGrid], spot)) ??
      onWall(spot) ??
      onGrid ??
      spot;
    return { x, y };
  }

  useMapPointer({
    onHover: (spot) => setHovered(mode === 'Erase' ? undefined : aimed(spot)),
    onPoint(spot) {
      setHovered(undefined);
      if (mode === 'Erase') {
        const wall = onWall(spot);
        return wall && void act('wall.remove', { id: wall.id });
      }
      const end = aimed(spot);
      if (!start) return setStart(end);
      if (end.x === start.x && end.y === start.y) return setStart(undefined);
      setStart(mode === 'Wall' ? end : undefined);
      void act('wall.add', {
        mapId,
        kind: mode === 'Wall' ? 'wall' : 'door',
        points: [start, end],
      });
    },
  });

  return (
    <div className="row wrap">
      <Route spots={[start, hovered].filter((spot) => spot !== undefined)} />
      <SegmentedControl
        aria-label="What to draw"
        data={Object.keys(MODES)}
        value={mode}
        onChange={(next) => {
          setMode(next as Mode);
          setStart(undefined);
        }}
      />
      {grid && (
        <Checkbox
          label="Snap to the grid"
          checked={snaps}
          onChange={({ target }) => setSnaps(target.checked)}
        />
      )}
      <span className="muted">{MODES[mode]}</span>
    </div>
  );
}
