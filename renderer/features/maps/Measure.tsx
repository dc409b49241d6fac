import { Button, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { routeLength } from '#shared/features/maps/geometry.ts';
import type { MapScale, Spot } from '#shared/features/maps/model.ts';
import { formatNumber, readNumber } from '#shared/text/numbers.ts';
import { drafts } from '#renderer/core/drafts.ts';
import { useWaiting } from '#renderer/core/useDraft.ts';
import { ErrorText } from '#renderer/ui/layout.tsx';
import { act } from '#renderer/core/writes.ts';
import { submitting } from '#renderer/ui/submitting.ts';
import { LinkButton } from '#renderer/ui/LinkButton.tsx';
import { Route } from './Route.tsx';
import { Travel } from './Travel.tsx';
import { useMap, useMapPointer } from './useMap.ts';

interface ScaleProps {
  mapId: number;
  route: Spot[];
  scale: MapScale | null;
}

/** A distance that is typed, and not yet made the scale. It means nothing without its route. */
interface Measured {
  route: Spot[];
  distance: string;
  unit: string;
}

const draftKey = (mapId: number): string => `map scale ${mapId}`;

export const waitingRoute = (mapId: number): Spot[] | undefined =>
  (drafts.get().get(draftKey(mapId))?.typed as Measured | undefined)?.route;

/** `length` is the measured line, in widths of the picture. */
function ScaleForm({ mapId, route, length, scale }: ScaleProps & { length: number }): ReactNode {
  const [measured, keep] = useWaiting<Measured>({
    key: draftKey(mapId),
    label: 'Scale of the map',
    message: 'Not set yet. Choose Set the scale.',
  });
  const usualUnit = scale?.unit ?? 'miles';
  const { distance: typed = '', unit = usualUnit } = measured ?? {};
  const change = (next: Omit<Measured, 'route'>): void =>
    keep(next.distance === '' && next.unit === usualUnit ? undefined : { ...next, route });
  const setScale = (next: MapScale | null): Promise<unknown> =>
    act('map.setScale', { id: mapId, scale: next });
  const [problem, setProblem] = useState('');

  async function submit(): Promise<void> {
    const distance = readNumber(typed);
    const isDistance = typeof distance === 'number' && distance > 0;
    setProblem(isDistance ? '' : 'A distance must be a number above 0, such as 1200 or 2.5.');
    if (isDistance && (await setScale({ width: distance / length, unit })) !== undefined)
      keep(undefined);
  }
  return (
    <form className="row wrap" onSubmit={submitting(submit)}>
      <span className="muted">This line is</span>
      <TextInput
        aria-label="True distance"
        w={70}
        value={typed}
        onChange={(event) => change({ distance: event.target.value, unit })}
      />
      <TextInput
        aria-label="Unit"
        w={80}
        value={unit}
        onChange={(event) => change({ distance: typed, unit: event.target.value })}
      />
      <Button type="submit" variant="default">
        Set the scale
      </Button>
      {scale && <LinkButton onClick={() => setScale(null)}>Remove the scale</LinkButton>}
      <ErrorText>{problem}</ErrorText>
    </form>
  );
}

interface Props {
  /** Given to the game master, who may set the scale. */
  mapId: number | undefined;
  scale: MapScale | null;
  pins: Spot[];
}

export function Measure({ mapId, scale, pins }: Props): ReactNode {
  const { canvas } = useMap();
  const [route, setRoute] = useState(() => (mapId && waitingRoute(mapId)) || []);
  useMapPointer({
    onPoint(spot) {
      const { x, y } = canvas.nearest(pins, spot) ?? spot;
      setRoute([...route, { x, y }]);
    },
  });
  const length = routeLength(route, canvas.size);
  const { width, unit } = scale ?? { width: canvas.size.width, unit: 'pixels' };
  const distance = length * width;
  const rounded = distance < 100 ? Number(distance.toPrecision(3)) : Math.round(distance);
  return (
    <>
      <Route spots={route} />
      {length === 0 ? (
        <p className="muted">
          Click along the route, choose pins from the list, or pan with the arrow keys and press
          Enter at each point.
          {mapId && !scale && ' Measure a distance that you know to set the scale.'}
        </p>
      ) : (
        <div className="row wrap" style={{ justifyContent: 'space-between' }}>
          <div className="row">
            <output aria-label="Distance" className="map-distance">
              {formatNumber(rounded)} {unit}
            </output>
            <LinkButton onClick={() => setRoute([])}>Start again</LinkButton>
          </div>
          {mapId && scale && (
            <Travel distance={distance} unit={unit} onArrive={() => setRoute([])} />
          )}
          {mapId && <ScaleForm mapId={mapId} route={route} length={length} scale={scale} />}
        </div>
      )}
    </>
  );
}
