import { Button } from '@mantine/core';
import { meanBy } from 'es-toolkit';
import { type ReactNode, useEffect, useState } from 'react';
import type { Spot } from '#shared/features/maps/model.ts';
import { tell } from '#renderer/core/writes.ts';
import { entryDrop } from '#renderer/ui/entryDrag.ts';
import { Route } from './Route.tsx';
import { useMap, useMapPointer } from './useMap.ts';

/** In pixels, between the pins of entries that are dropped together. */
const DROPPED_APART = 24;

export type NewPin = Spot & { targetId?: number; outline?: Spot[] };
type Props = { add(pin: NewPin, run?: string): Promise<unknown> };

export function PinTool({ add }: Props): ReactNode {
  const { putToolDown } = useMap();
  useMapPointer({
    onPoint(spot) {
      putToolDown();
      void add(spot);
    },
  });
  return (
    <p className="muted">Click where the pin goes, or pan with the arrow keys and press Enter.</p>
  );
}

/** Pins the entries that are dropped on the map. */
export function PinDrop({ add }: Props): ReactNode {
  const { canvas } = useMap();
  useEffect(() => {
    const { onDragOver, onDrop } = entryDrop(async (entries, { x, y }) => {
      const run = crypto.randomUUID();
      for (const [index, { id }] of entries.entries()) {
        const spot = canvas.spotAt({ x: x + index * DROPPED_APART, y });
        if (!spot) return tell('A pin must stand on the picture. Drop the entry further in.');
        await add({ ...spot, targetId: id }, run);
      }
    });
    const listening = new AbortController();
    const element = canvas.leaflet.getContainer();
    element.addEventListener('dragover', onDragOver, listening);
    element.addEventListener('drop', onDrop, listening);
    return () => listening.abort();
  }, [canvas, add]);
  return null;
}

export function RegionTool({ add }: Props): ReactNode {
  const { canvas, putToolDown } = useMap();
  const [outline, setOutline] = useState<Spot[]>([]);
  const isArea = outline.length >= 3;
  function finish(): void {
    putToolDown();
    void add({ x: meanBy(outline, ({ x }) => x), y: meanBy(outline, ({ y }) => y), outline });
  }
  useMapPointer({
    onPoint(spot) {
      const ends = [...outline.slice(0, 1), ...outline.slice(-1)];
      if (isArea && canvas.nearest(ends, spot)) finish();
      else setOutline([...outline, spot]);
    },
  });
  return (
    <div className="row wrap">
      <Route spots={outline} />
      <Button variant="default" disabled={!isArea} onClick={finish}>
        Finish the region
      </Button>
      <span className="muted">Click each corner of the region, and then the first one again.</span>
    </div>
  );
}
