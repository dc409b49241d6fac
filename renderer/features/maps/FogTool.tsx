import { Button, SegmentedControl, Slider } from '@mantine/core';
import { IconCloudFog } from '@tabler/icons-react';
import { minBy } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import { isInside, pathThrough } from '#shared/features/maps/drawing.ts';
import { brushStroke, circle, rectangle } from '#shared/features/maps/fogAreas.ts';
import { distanceBetween } from '#shared/features/maps/geometry.ts';
import type { MapScale, Spot } from '#shared/features/maps/model.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { MapOverlay } from './MapOverlay.tsx';
import type { MapTool } from './MapView.tsx';
import { Route } from './Route.tsx';
import { Sight } from './Sight.tsx';
import { useMap, useMapPointer, usePixelsAcross } from './useMap.ts';

const WAYS = ['Brush', 'Rectangle', 'Circle', 'Outline', 'Region', 'Sight'] as const;

type Area = Spot[][];

interface Marking {
  mark(area: Area): Promise<unknown>;
}

function Preview({ area }: { area: Area }): ReactNode {
  const { size } = useMap().canvas;
  const outlines = area.map((polygon) => `${pathThrough(polygon, size)}Z`);
  return (
    <MapOverlay>
      <path className="fog-preview" d={outlines.join('')} />
    </MapOverlay>
  );
}

function Brush({ mark }: Marking): ReactNode {
  const { size } = useMap().canvas;
  const [pixels, setPixels] = useState(32);
  const [hovered, setHovered] = useState<Spot>();
  const [path, setPath] = useState<Spot[]>();
  const radius = pixels / usePixelsAcross();
  const paint = (points: Spot[]): Area => brushStroke(points, radius, size);
  useMapPointer({
    onHover: setHovered,
    onPoint: (spot) => void mark(paint([spot])),
    onStroke(points, isDone) {
      setPath(points);
      if (isDone)
        void mark(paint(points)).then(() => setPath((now) => (now === points ? undefined : now)));
    },
  });
  return (
    <div className="row">
      <Preview area={paint(path ?? (hovered ? [hovered] : []))} />
      <Slider
        w={140}
        thumbLabel="Brush size"
        label={null}
        min={6}
        max={120}
        step={2}
        value={pixels}
        onChange={setPixels}
      />
      <p className="muted">Drag over the map, or pan with the arrow keys and press Enter.</p>
    </div>
  );
}

interface SpanProps extends Marking {
  shape(from: Spot, to: Spot): Spot[];
  hint: string;
}

/** A shape that two points make, by a drag or by two clicks. */
function Span({ mark, shape, hint }: SpanProps): ReactNode {
  const { canvas } = useMap();
  const [ends, setEnds] = useState<[Spot, Spot]>();
  function finish(from: Spot, to: Spot): void {
    setEnds(undefined);
    void mark([shape(from, to)]);
  }
  // A click may slip by a pixel or two, and is then no drag.
  const point = (spot: Spot): void =>
    ends && !canvas.nearest([ends[0]], spot) ? finish(ends[0], spot) : setEnds([spot, spot]);
  useMapPointer({
    onPoint: point,
    onHover: (spot) => ends && setEnds([ends[0], spot]),
    onStroke(points, isDone) {
      const [from, to] = [points[0], points.at(-1)];
      if (!from || !to) return;
      if (canvas.nearest([from], to)) return isDone ? point(to) : undefined;
      if (isDone) finish(from, to);
      else setEnds([from, to]);
    },
  });
  return (
    <>
      {ends && <Preview area={[shape(...ends)]} />}
      {ends && <Route spots={[ends[0]]} />}
      <p className="muted">{hint}</p>
    </>
  );
}

function Outline({ mark }: Marking): ReactNode {
  const { canvas } = useMap();
  const [corners, setCorners] = useState<Spot[]>([]);
  const canClose = corners.length > 2;
  function close(): void {
    setCorners([]);
    void mark([corners]);
  }
  useMapPointer({
    onPoint: (spot) =>
      canClose && canvas.nearest(corners.slice(0, 1), spot)
        ? close()
        : setCorners([...corners, spot]),
  });
  return (
    <div className="row">
      {canClose && <Preview area={[corners]} />}
      <Route spots={corners} />
      <Button variant="default" disabled={!canClose} onClick={close}>
        Close the outline
      </Button>
      <p className="muted">Click each corner, and then the first again.</p>
    </div>
  );
}

/** Of the box around it, which is enough to tell a town from the duchy that it lies in. */
function extentOf(outline: Spot[]): number {
  const span = (values: number[]): number => Math.max(...values) - Math.min(...values);
  return span(outline.map(({ x }) => x)) * span(outline.map(({ y }) => y));
}

function Region({ mark, mapId }: Marking & { mapId: number }): ReactNode {
  const pins = useRead('map.get', { id: mapId }).data?.pins ?? [];
  const outlines = pins.flatMap(({ outline }) => (outline ? [outline] : []));
  const [hovered, setHovered] = useState<Spot[]>();
  const around = (spot: Spot): Spot[] | undefined =>
    minBy(
      outlines.filter((outline) => isInside(outline, spot)),
      extentOf,
    );
  useMapPointer({
    onHover: (spot) => setHovered(around(spot)),
    onPoint(spot) {
      const outline = around(spot);
      if (outline) void mark([outline]);
    },
  });
  return (
    <>
      {hovered && <Preview area={[hovered]} />}
      <p className="muted">
        {outlines.length > 0 ? 'Click inside a region.' : 'This map has no regions.'}
      </p>
    </>
  );
}

interface Props {
  mapId: number;
  scale: MapScale | null;
  /** Where the party stands, in a fight. */
  party?: Spot[];
}

function FogPanel(props: Props): ReactNode {
  const { mapId } = props;
  const { size } = useMap().canvas;
  const [verb, setVerb] = useState('Reveal');
  const [way, setWay] = useState<string>(WAYS[0]);
  const isClear = useRead('fog.get', { id: mapId }).data?.length === 0;
  const mark = (area: Area): Promise<unknown> =>
    act('fog.mark', { mapId, covers: verb === 'Cover', area });
  const reset = (covers: boolean): void => void act('fog.reset', { mapId, covers });
  return (
    <div className="stack tight">
      <div className="row wrap">
        <SegmentedControl
          aria-label="Reveal or cover"
          data={['Reveal', 'Cover']}
          disabled={way === 'Sight'}
          value={way === 'Sight' ? 'Reveal' : verb}
          onChange={setVerb}
        />
        <SegmentedControl<string> aria-label="By" data={[...WAYS]} value={way} onChange={setWay} />
        <span className="grow" />
        <Button variant="default" onClick={() => reset(true)}>
          Cover all
        </Button>
        <Button variant="default" disabled={isClear} onClick={() => reset(false)}>
          Reveal all
        </Button>
      </div>
      {way === 'Brush' && <Brush mark={mark} />}
      {way === 'Rectangle' && (
        <Span mark={mark} shape={rectangle} hint="Drag from corner to corner, or click both." />
      )}
      {way === 'Circle' && (
        <Span
          mark={mark}
          shape={(centre, edge) => circle(centre, distanceBetween(centre, edge, size), size)}
          hint="Drag from the centre to the edge, or click both."
        />
      )}
      {way === 'Outline' && <Outline mark={mark} />}
      {way === 'Region' && <Region mark={mark} mapId={mapId} />}
      {way === 'Sight' && <Sight {...props} />}
      {isClear && (
        <p className="muted small">This map has no fog yet. Revealing a part covers the rest.</p>
      )}
    </div>
  );
}

export const fogTool = (props: Props): MapTool => ({
  label: 'Fog',
  icon: IconCloudFog,
  panel: <FogPanel {...props} />,
});
