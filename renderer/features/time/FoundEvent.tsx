import { IconCalendarMonth } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { campaignSignal, useSignal } from '#renderer/core/signal.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { formatDate } from '#shared/rules/calendar/date.ts';
import { useCalendar } from '#renderer/core/calendars.ts';
import type { Action } from '#renderer/core/feature.ts';
import { useRead } from '#renderer/core/reads.ts';

const EventDialog = onDemand(async () => (await import('./EventDialog.tsx')).EventDialog);

/** The event that was picked in the search, which opens over whatever screen is showing. */
export const foundEvent = campaignSignal<number | null>(null);

export function FoundEvent(): ReactNode {
  const id = useSignal(foundEvent);
  return id !== null && <EventDialog id={id} onClose={() => foundEvent.set(null)} />;
}

export function useEventSearch(text: string): Action[] {
  const calendar = useCalendar();
  const { data: events = [] } = useRead('event.search', { text }, { keep: true });
  return events.map(({ id, name, at }) => ({
    label: name,
    detail: `Event · ${formatDate(at, calendar)}`,
    icon: IconCalendarMonth,
    run: () => foundEvent.set(id),
  }));
}
