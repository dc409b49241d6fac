import type { timeCommands } from '#shared/features/time/commands.ts';
import type { HandlersOf, Handler } from '#electron/core/handler.ts';
import { calendarHandlers } from './calendarHandlers.ts';
import { eventHandlers } from './eventHandlers.ts';
import { Events } from './events.ts';
import { extentOf, recordExtremes, recordLane } from './timeline.ts';

// The game master and players get these from one handler, each through their own reader.
const between: Handler<'event.between'> = ({ reader }, range) => new Events(reader).between(range);
const upcoming: Handler<'event.upcoming'> = ({ reader }, { limit }) =>
  new Events(reader).upcoming(limit);
const series: Handler<'timeline.series'> = ({ reader }, { range, offset }) =>
  new Events(reader).series(range, offset);
const extent: Handler<'timeline.extent'> = ({ store, reader }) =>
  extentOf(store, [
    ...new Events(reader).extremes(),
    ...(reader.isGameMaster ? recordExtremes(store) : []),
  ]);

export const timeHandlers: HandlersOf<typeof timeCommands> = {
  ...calendarHandlers,
  ...eventHandlers,
  'players.calendar.list': calendarHandlers['calendar.list'],
  'event.between': between,
  'players.event.between': between,
  'event.upcoming': upcoming,
  'players.event.upcoming': upcoming,
  'timeline.series': series,
  'players.timeline.series': series,
  'timeline.extent': extent,
  'players.timeline.extent': extent,

  'event.ofEntry': ({ reader }, { id, offset, limit }) =>
    new Events(reader).ofEntry(id, offset, limit),
  'players.event.ofEntry': ({ reader }, { id, offset, limit }) =>
    new Events(reader).ofEntry(reader.require(id).id, offset, limit),

  'timeline.lane': ({ store, reader }, { lane, range, offset }) =>
    lane === 'events'
      ? new Events(reader).lane(range, offset)
      : recordLane(store, lane, range, offset),
  'players.timeline.lane': ({ reader }, { range, offset }) =>
    new Events(reader).lane(range, offset),

  // A hidden event and one that does not exist get the same answer.
  'players.event.get'({ store, reader }, { id }) {
    const event = store.row<{ name: string; notes: string; entryId: number | null }>(
      `SELECT name, notes, entry_id AS entryId FROM events WHERE id = ? AND ${reader.seesSql('events')}`,
      id,
    );
    if (!event) return null;
    const { name, notes, entryId } = event;
    return { name, notes: reader.text(notes), entry: reader.ref(entryId) };
  },
};
