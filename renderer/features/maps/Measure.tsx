import { Button, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { routeLength } from '#shared/features/maps/geometry.ts';
import type { MapScale, Size, Spot } from '#shared/features/maps/model.ts';
import { formatNumber, readNumber } from '#shared/text/numbers.ts';
import { drafts } from '#renderer/core/drafts.ts';
import { useWaiting } from '#renderer/core/useDraft.ts';
import { ErrorText } from '#renderer/ui/layout.tsx';

interface ScaleProps {
  mapId: number;
  route: Spot[];
  scale: MapScale | null;
  onScale(scale: MapScale | null): unknown;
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
function ScaleForm({
  mapId,
  route,
  length,
  scale,
  onScale,
}: ScaleProps & { length: number }): ReactNode {
  const [measured, keep] = useWaiting<Measured>({
    key: draftKey(mapId),
    label: 'Scale of the map',
    message: 'Not set yet. Choose Set the scale.',
  });
  const usualUnit = scale?.unit ?? 'miles';
  const { distance: typed = '', unit = usualUnit } = measured ?? {};
  const change = (next: Omit<Measured, 'route'>): void =>
    keep(next.distance === '' && next.unit === usualUnit ? undefined : { ...next, route });
  const [problem, setProblem] = useState('');

  async function submit(): Promise<void> {
    const distance = readNumber(typed);
    const isDistance = typeof distance === 'number' && distance > 0;
    setProblem(isDistance ? '' : 'A distance must be a number above 0, such as 1200 or 2.5.');
    if (isDistance && (await onScale({ width: distance / length, unit })) !== undefined)
      keep(undefined);
  }
  return (
    <form
      className="row wrap"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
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
      {scale && (
        <button type="button" className="plain link" onClick={() => onScale(null)}>
          Remove the scale
        </button>
      )}
      <ErrorText>{problem}</ErrorText>
    </form>
  );
}

interface Props extends Partial<ScaleProps> {
  route: Spot[];
  size: Size;
  onClear(): void;
}

export function Measure({ mapId, route, size, scale = null, onScale, onClear }: Props): ReactNode {
  const length = routeLength(route, size);
  if (length === 0) {
    return (
      <p className="muted">
        Click along the route, choose pins from the list, or pan with the arrow keys and press Enter
        at each point.
        {onScale && !scale && ' Measure a distance that you know to set the scale.'}
      </p>
    );
  }
  const { width, unit } = scale ?? { width: size.width, unit: 'pixels' };
  const distance = length * width;
  const rounded = distance < 100 ? Number(distance.toPrecision(3)) : Math.round(distance);
  return (
    <div className="row wrap" style={{ justifyContent: 'space-between' }}>
      <div className="row">
        <output aria-label="Distance" className="map-distance">
          {formatNumber(rounded)} {unit}
        </output>
        <button type="button" className="plain link" onClick={onClear}>
          Start again
        </button>
      </div>
      {mapId && onScale && (
        <ScaleForm mapId={mapId} route={route} length={length} scale={scale} onScale={onScale} />
      )}
    </div>
  );
}
