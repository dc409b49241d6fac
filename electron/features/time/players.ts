import { memoize } from 'es-toolkit';
import type { Store } from '#electron/core/file/store.ts';
import type { Handlers } from '#electron/core/handler.ts';
import { loadCalendars } from '#electron/core/settings/calendars.ts';
import { Events } from './events.ts';
import { extentOf } from './timeline.ts';
import { isKnown, knownRef, knownText, requireKnown } from '#electron/features/players/known.ts';

const REVEALED = "visibility = 'players'";

function revealedEvents(store: Store): Events {
  const known = memoize((id: number | null) => knownRef(store, id));
  return new Events(store, {
    condition: REVEALED,
    details: ({ entryId, realmId }, repeats) => ({
      entry: known(entryId),
      // How it repeats would tell of a hidden realm's weeks and name its moons.
      repeats: realmId === null || known(realmId) ? repeats : undefined,
    }),
  });
}

export const playerTimeHandlers: Handlers<`players.${'calendar' | 'event' | 'timeline'}.`> = {
  'players.calendar.list': ({ store }) => loadCalendars(store, isKnown('e')),

  // A hidden event and one that does not exist get the same answer.
  'players.event.get'({ store }, { id }) {
    const event = store.row<{ name: string; notes: string; entryId: number | null }>(
      `SELECT name, notes, entry_id AS entryId FROM events WHERE id = ? AND ${REVEALED}`,
      id,
    );
    if (!event) return null;
    const { name, notes, entryId } = event;
    return { name, notes: knownText(store, notes), entry: knownRef(store, entryId) };
  },

  'players.event.between': ({ store }, range) => revealedEvents(store).between(range),
  'players.event.upcoming': ({ store }, { limit }) => revealedEvents(store).upcoming(limit),
  'players.event.ofEntry': ({ store }, { id, offset, limit }) =>
    revealedEvents(store).ofEntry(requireKnown(store, id).id, offset, limit),

  'players.timeline.extent': ({ store }) => extentOf(store, revealedEvents(store).extremes()),
  'players.timeline.lane': ({ store }, { range, offset }) =>
    revealedEvents(store).lane(range, offset),
  'players.timeline.series': ({ store }, { range, offset }) =>
    revealedEvents(store).series(range, offset),
};
