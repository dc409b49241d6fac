import type { ReactNode } from 'react';
import { Signal, useSignal } from '#renderer/core/signal.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

const EventDialog = onDemand(async () => (await import('./EventDialog.tsx')).EventDialog);

/** The event that was picked in the search, which opens over whatever screen is showing. */
export const foundEvent = new Signal<number | null>(null);

export function FoundEvent(): ReactNode {
  const id = useSignal(foundEvent);
  return id !== null && <EventDialog id={id} onClose={() => foundEvent.set(null)} />;
}
