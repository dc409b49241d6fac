import { Button, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type MapScale, routeLength, type Size, type Spot } from '#shared/features/maps/model.ts';
import { formatNumber, readNumber } from '#shared/text/numbers.ts';
import { ErrorText } from '#renderer/ui/layout.tsx';

interface ScaleProps {
  scale: MapScale | null;
  onScale(scale: MapScale | null): unknown;
}

/** `length` is the measured line, in widths of the picture. */
function ScaleForm({ length, scale, onScale }: ScaleProps & { length: number }): ReactNode {
  const [typed, setTyped] = useState('');
  const [unit, setUnit] = useState(scale?.unit ?? 'miles');
  const [problem, setProblem] = useState('');

  function submit(): void {
    const distance = readNumber(typed);
    const isDistance = typeof distance === 'number' && distance > 0;
    setProblem(isDistance ? '' : 'A distance must be a number above 0, such as 1200 or 2.5.');
    if (isDistance) onScale({ width: distance / length, unit });
  }
  return (
    <form
      className="row wrap"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <span className="muted">This line is</span>
      <TextInput
        aria-label="True distance"
        w={70}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <TextInput
        aria-label="Unit"
        w={80}
        value={unit}
        onChange={(event) => setUnit(event.target.value)}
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

export function Measure({ route, size, scale = null, onScale, onClear }: Props): ReactNode {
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
      {onScale && <ScaleForm length={length} scale={scale} onScale={onScale} />}
    </div>
  );
}
