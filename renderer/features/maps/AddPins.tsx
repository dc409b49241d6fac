import { type ReactNode, useEffect } from 'react';
import type { Spot } from '#shared/features/maps/model.ts';
import { tell } from '#renderer/core/writes.ts';
import { entryDrop } from '#renderer/ui/entryDrag.ts';
import { useMap, useMapPointer } from './useMap.ts';

/** In pixels, between the pins of entries that are dropped together. */
const DROPPED_APART = 24;

export type NewPin = Spot & { targetId?: number };
type Props = { add(pin: NewPin): Promise<unknown> };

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
      for (const [index, { id }] of entries.entries()) {
        const spot = canvas.spotAt({ x: x + index * DROPPED_APART, y });
        if (!spot) return tell('A pin must stand on the picture. Drop the entry further in.');
        await add({ ...spot, targetId: id });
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
