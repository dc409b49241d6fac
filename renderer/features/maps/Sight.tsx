import { Button, NumberInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { MapScale, Spot } from '#shared/features/maps/model.ts';
import { useRead } from '#renderer/core/reads.ts';
import { campaignSignal, useSignal } from '#renderer/core/signal.ts';
import { act } from '#renderer/core/writes.ts';
import { Route } from './Route.tsx';
import { useMap, useMapPointer } from './useMap.ts';

/** How far the party sees on each map, as it was typed. */
const ranges = campaignSignal<Record<number, number | string>>({});

interface Props {
  mapId: number;
  scale: MapScale | null;
  party?: Spot[];
}

const reachOf = (range: number | string, scale: MapScale | null): number | undefined =>
  scale && Number(range) > 0 ? Number(range) / scale.width : undefined;

/** It needs no tool, since it is wanted after nearly every move. */
export function PartySight({ mapId, scale, party = [] }: Props): ReactNode {
  const range = useSignal(ranges)[mapId] ?? '';
  const reach = reachOf(range, scale);
  const hasFog = !!useRead('fog.get', { id: mapId }).data?.length;
  const hasWalls = !!useRead('map.walls', { id: mapId }).data?.length;
  if (party.length === 0 || !(hasFog || hasWalls)) return null;
  return (
    <Button
      variant="default"
      px={8}
      onClick={() => void act('fog.revealSeen', { mapId, from: party, reach })}
    >
      Reveal what the party sees{reach && `, to ${range} ${scale?.unit}`}
    </Button>
  );
}

/** Reveals what is seen from a clicked point, and opens and closes doors. */
export function Sight({ mapId, scale, party = [] }: Props): ReactNode {
  const { canvas } = useMap();
  const range = useSignal(ranges)[mapId] ?? '';
  const [clicked, setEyes] = useState<Spot[]>();
  const eyes = clicked ?? party;
  const walls = useRead('map.walls', { id: mapId }).data;
  const doors = (walls ?? [])
    .filter(({ kind }) => kind !== 'wall')
    .map(({ id, kind, from, to }) => ({
      id,
      kind,
      x: (from.x + to.x) / 2,
      y: (from.y + to.y) / 2,
    }));
  const reach = reachOf(range, scale);

  async function look(from: Spot[], run?: string): Promise<void> {
    setEyes(from);
    await act('fog.revealSeen', { mapId, from, reach }, run);
  }

  async function point(spot: Spot): Promise<void> {
    const door = canvas.nearest(doors, spot);
    if (!door) return look([spot]);
    const [opens, run] = [door.kind === 'door', crypto.randomUUID()];
    await act('wall.update', { id: door.id, kind: opens ? 'openDoor' : 'door' }, run);
    if (opens && eyes.length > 0) await look(eyes, run);
  }
  useMapPointer({ onPoint: (spot) => void point(spot) });

  return (
    <div className="row wrap">
      {eyes.map((eye, index) => (
        <Route key={index} spots={[eye]} />
      ))}
      {scale && (
        <NumberInput
          w={170}
          aria-label={`How far they see, in ${scale.unit}`}
          placeholder={`Any distance (${scale.unit})`}
          min={0}
          hideControls
          value={range}
          onChange={(typed) => ranges.set({ ...ranges.get(), [mapId]: typed })}
        />
      )}
      <p className="muted">
        {walls?.length === 0
          ? 'This map has no walls, so nothing blocks the view from where you click.'
          : 'Click where they stand. Click the middle of a door to open or close it.'}
      </p>
    </div>
  );
}
