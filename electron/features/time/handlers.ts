import { memoize } from 'es-toolkit';
import type { timeCommands } from '#shared/features/time/commands.ts';
import { requireRow } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { HandlersOf } from '#electron/core/handler.ts';
import { playerTimeHandlers } from './players.ts';
import { calendarHandlers } from './calendarHandlers.ts';
import { eventHandlers } from './eventHandlers.ts';
import { Events } from './events.ts';
import { extentOf, recordExtremes, recordLane } from './timeline.ts';

function allEvents(store: Store): Events {
  const named = memoize((id: number) => ({ id, name: requireRow(store, id).name }));
  return new Events(store, {
    condition: 'TRUE',
    details: ({ entryId, visibility }, repeats) => ({
      entry: entryId === null ? undefined : named(entryId),
      repeats,
      revealed: visibility === 'players',
    }),
  });
}

export const timeHandlers: HandlersOf<typeof timeCommands> = {
  ...calendarHandlers,
  ...eventHandlers,
  ...playerTimeHandlers,
  'event.between': ({ store }, range) => allEvents(store).between(range),
  'event.upcoming': ({ store }, { limit }) => allEvents(store).upcoming(limit),
  'event.ofEntry': ({ store }, { id, offset, limit }) =>
    allEvents(store).ofEntry(id, offset, limit),
  'timeline.extent': ({ store }) =>
    extentOf(store, [...allEvents(store).extremes(), ...recordExtremes(store)]),
  'timeline.lane': ({ store }, { lane, range, offset }) =>
    lane === 'events'
      ? allEvents(store).lane(range, offset)
      : recordLane(store, lane, range, offset),
  'timeline.series': ({ store }, { range, offset }) => allEvents(store).series(range, offset),
};
