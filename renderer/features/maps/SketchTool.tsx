import { NativeSelect, SegmentedControl } from '@mantine/core';
import L from 'leaflet';
import { type ReactNode, useState } from 'react';
import type { Layer } from '#shared/features/maps/commands.ts';
import { PENS } from '#shared/features/maps/drawing.ts';
import { MAX_POINTS, type Pen, type Sketch, type Spot } from '#shared/features/maps/model.ts';
import { closestOn } from '#shared/features/maps/walls.ts';
import { act } from '#renderer/core/writes.ts';
import { campaignSignal, useSignal } from '#renderer/core/signal.ts';
import { Drawing } from './Drawing.tsx';
import { Route } from './Route.tsx';
import { useMap, useMapPointer } from './useMap.ts';

const CHOICES = [
  ...Object.entries(PENS).map(([value, { name }]) => ({ value, label: name })),
  { value: 'erase', label: 'Erase' },
];

/** The layer to sketch on. If it went with the tool, the next line of a secret would be in the open. */
const sketchedLayer = campaignSignal<number | undefined>(undefined);

/** Drops the points that make no difference within the tolerance, and more if it is still too long. */
function simplified(stroke: Spot[], tolerance: number): Spot[] {
  const kept = L.LineUtil.simplify(
    stroke.map(({ x, y }) => L.point(x, y)),
    tolerance,
  );
  return kept.length > MAX_POINTS
    ? simplified(stroke, tolerance * 2)
    : kept.map(({ x, y }) => ({ x, y }));
}

interface Props {
  mapId: number;
  sketches: Sketch[];
  layers: Layer[];
}

export function SketchTool({ mapId, sketches, layers }: Props): ReactNode {
  const { canvas } = useMap();
  const [pen, setPen] = useState<Pen | 'erase'>('ink');
  const chosenId = useSignal(sketchedLayer);
  const [stroke, setStroke] = useState<Spot[]>();
  const [start, setStart] = useState<Spot>();
  const layer = layers.find(({ id }) => id === chosenId);

  function erase(spot: Spot): void {
    const closest = sketches.flatMap(({ id, points }) =>
      points.map((to, index) => ({
        id,
        ...closestOn({ from: points[index - 1] ?? to, to }, spot, canvas.size),
      })),
    );
    const found = canvas.nearest(closest, spot);
    if (found) void act('sketch.remove', { id: found.id });
  }

  const draw = (points: Spot[]): unknown =>
    pen !== 'erase' && act('sketch.add', { mapId, layerId: layer?.id ?? null, pen, points });

  function drawStraightTo(spot: Spot): void {
    const ends = start && canvas.nearest([start], spot);
    if (start && !ends) draw([start, spot]);
    setStart(ends ? undefined : spot);
  }

  async function follow(points: Spot[], isDone: boolean): Promise<void> {
    setStart(undefined);
    setStroke(points);
    if (!isDone) return;
    await draw(simplified(points, 0.5 / canvas.pixelsAcross));
    setStroke((now) => (now === points ? undefined : now));
  }

  useMapPointer(
    pen === 'erase'
      ? { onPoint: erase }
      : { onPoint: drawStraightTo, onStroke: (points, isDone) => void follow(points, isDone) },
  );

  return (
    <div className="row wrap">
      {stroke && pen !== 'erase' && (
        <Drawing map={{ sketches: [{ pen, points: stroke }], pins: [] }} />
      )}
      {start && <Route spots={[start]} />}
      <SegmentedControl
        aria-label="Pen"
        data={CHOICES}
        value={pen}
        onChange={(next) => {
          setPen(next as Pen | 'erase');
          setStart(undefined);
        }}
      />
      {layers.length > 0 && (
        <NativeSelect
          aria-label="Layer to sketch on"
          data={[
            { value: '', label: 'No layer' },
            ...layers.map(({ id, name }) => ({ value: `${id}`, label: name })),
          ]}
          value={layer?.id ?? ''}
          onChange={({ target }) => sketchedLayer.set(Number(target.value))}
        />
      )}
      <span className="muted">
        {pen === 'erase'
          ? 'Click a line to remove it.'
          : `Drag to draw, or click from point to point. Players see it with the ${layer ? 'layer' : 'map'}.`}
      </span>
    </div>
  );
}
