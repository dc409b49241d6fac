import { Switch } from '@mantine/core';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { Encounter } from '#shared/features/encounters/commands.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import {
  Drawing,
  FogLayer,
  fogTool,
  MapPicture,
  MapView,
  PartySight,
  ScreenLayer,
  screenTool,
  useMap,
  Walls,
} from '#renderer/features/maps/index.ts';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { AimLayer, pickTarget } from './Aiming.tsx';
import { type MapProps, Tokens } from './Tokens.tsx';
import type { FightProps } from './useFight.ts';
import type { MoveInHand } from './useMove.ts';

/** Feet of the map that are in view beyond the outermost tokens at first. */
const MARGIN = 25;

export function MapPicker({ encounter: { id, map } }: { encounter: Encounter }): ReactNode {
  const put = (mapId: number | null): unknown => act('encounter.update', { id, set: { mapId } });
  return (
    <div>
      <EntryPicker
        label={map ? 'Map of the fight' : 'Put it on a map'}
        kinds={['map']}
        shown={map?.name}
        onPick={put}
        none={map && { label: 'No map', onPick: () => put(null) }}
      />
    </div>
  );
}

/** Opens the map on the combatants, and keeps whoever is acting in view. */
function Camera({
  encounter: { combatants },
  fight: { ground },
  actor,
}: MapProps & { actor?: number }): ReactNode {
  const { canvas } = useMap();
  const showAll = useEffectEvent(() => {
    const corners = combatants.flatMap((one) => {
      const { x, y } = ground.placeOf(one);
      return [-MARGIN, MARGIN].map((by) =>
        canvas.toLatLng(ground.toSpot({ x: x + by, y: y + by })),
      );
    });
    if (corners.length > 0)
      canvas.leaflet.fitBounds(
        corners.map(({ lat, lng }) => [lat, lng]),
        { animate: false },
      );
  });
  const show = useEffectEvent((id?: number) => {
    const spot = combatants.find((one) => one.id === id)?.own.spot;
    if (spot) canvas.bringIntoView(spot);
  });
  useEffect(() => showAll(), []);
  useEffect(() => show(actor), [actor]);
  return null;
}

/** Draws nothing for a fight without a map. */
export function FightMap({
  encounter,
  fight,
  inHand,
}: FightProps & { inHand?: MoveInHand }): ReactNode {
  const { map, combatants, status } = encounter;
  const { data } = useRead('map.get', { id: map?.id ?? 0 }, { enabled: map !== undefined });
  const [free, setFree] = useState(false);
  if (!map || !data?.image) return null;

  const { id: mapId } = map;
  const { image, scale, grid } = data;
  const props = { encounter, fight, map };
  const party = combatants.flatMap(
    ({ id, role, own }) =>
      (role === 'player' && fight.standing(id).fate === 'up' && own.spot) || [],
  );
  return (
    <section className="map-card fight-map" aria-label="Battle map">
      <MapView
        key={mapId}
        {...{ size: image, scale, grid }}
        tools={[fogTool({ mapId, scale, party }), screenTool(mapId)]}
        actions={
          <>
            <PartySight {...{ mapId, scale, party }} />
            {status === 'running' && (
              <Switch label="Place freely" checked={free} onChange={() => setFree(!free)} />
            )}
            {status === 'prepared' && <MapPicker encounter={encounter} />}
          </>
        }
      >
        <MapPicture image={image} />
        <Drawing map={data} />
        <FogLayer mapId={mapId} />
        <Walls mapId={mapId} />
        <ScreenLayer mapId={mapId} />
        <Tokens
          {...props}
          free={free}
          onPick={(id) => inHand && pickTarget(inHand, id)}
          caught={inHand?.aim?.caught.map(({ id }) => id) ?? []}
        />
        {inHand?.aim && <AimLayer {...props} inHand={inHand} aim={inHand.aim} />}
        <Camera {...props} actor={inHand?.by.id} />
      </MapView>
    </section>
  );
}
