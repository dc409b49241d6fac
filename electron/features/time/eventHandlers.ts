import type { CampaignEvent } from '#shared/features/time/event.ts';
import { VISIBILITY_VERBS } from '#shared/model/entry.ts';
import { Refusal } from '#shared/refusal.ts';
import { dayAt } from '#shared/rules/calendar/days.ts';
import { queryWords, startingWords } from '#shared/text/fold.ts';
import { countOf } from '#shared/text/numbers.ts';
import { requireRealm, requireRef } from '#electron/core/entries/read.ts';
import { given, type Store } from '#electron/core/file/store.ts';
import { assertFresh, done, type Handlers } from '#electron/core/handler.ts';
import { loadCalendars } from '#electron/core/settings/calendars.ts';
import { calendarOf, type Calendars } from '#shared/rules/calendar/calendars.ts';
import { EVENT_COLUMNS } from './events.ts';
import { eventsTable } from './tables.ts';

type Values = Omit<CampaignEvent, 'id'>;

const MAX_REPEATING = 2000;
const MAX_FOUND = 8;

const BLANK: Omit<Values, 'name' | 'at'> = {
  notes: '',
  days: 1,
  repeat: 'never',
  every: 1,
  moon: null,
  until: null,
  realmId: null,
  entryId: null,
  visibility: 'hidden',
};

function findEvent(store: Store, id: number): CampaignEvent | undefined {
  return store.row(`SELECT ${EVENT_COLUMNS}, notes FROM events WHERE id = ?`, id);
}

function requireEvent(store: Store, id: number): CampaignEvent {
  const event = findEvent(store, id);
  if (!event) throw new Refusal('That event is no longer there.');
  return event;
}

/** Checks only what `set` bears on, so that an event whose moon is gone can still be renamed. */
function withValues(store: Store, calendars: Calendars, old: Values, set: Partial<Values>): Values {
  const event: Values = { ...old, ...given(set) };
  const touches = (...keys: (keyof Values)[]): boolean =>
    keys.some((key) => set[key] !== undefined);
  if (set.entryId) requireRef(store, set.entryId);
  if (set.realmId && !calendars.realms.some(({ realm }) => realm.id === set.realmId))
    throw new Refusal(`${requireRealm(store, set.realmId).name} has no calendar of its own.`);

  const calendar = calendarOf(calendars, event.realmId);
  const { repeat, at, until } = event;
  if (
    touches('at', 'until') &&
    repeat !== 'never' &&
    until !== null &&
    dayAt(calendar, until) < dayAt(calendar, at)
  )
    throw new Refusal('An event cannot stop repeating before it begins.');
  if (touches('repeat', 'moon', 'realmId') && repeat.endsWith('Moon')) {
    const { moons } = calendar.definition;
    const moon = moons.find(({ key }) => key === event.moon) ?? (set.moon ? undefined : moons[0]);
    if (!moon) throw new Refusal("The event's calendar has no such moon to repeat by.");
    event.moon = moon.key;
  }
  return event;
}

/** Each month view works out every repeating event, so their number is what makes it slow. */
function assertFewRepeat(store: Store): void {
  if (store.count("events WHERE repeat != 'never'") > MAX_REPEATING)
    throw new Refusal(`A campaign holds at most ${countOf(MAX_REPEATING, 'repeating event')}.`);
}

export const eventHandlers: Handlers<`event.${'create' | 'get' | 'update' | 'remove' | 'search'}`> =
  {
    'event.search'({ store }, { text }) {
      if (queryWords(text).length === 0) return [];
      const events = store.rows<{ id: number; name: string; at: number }>(
        'SELECT id, name, at FROM events ORDER BY at DESC',
      );
      const matches = startingWords(text);
      return events.filter(({ name }) => matches(name)).slice(0, MAX_FOUND);
    },
    'event.create'({ store, each }, { events }) {
      const calendars = loadCalendars(store);
      const ids: number[] = [];
      each('Adding events', events, (draft) => {
        const blank = { ...BLANK, name: draft.name, at: calendars.now };
        const { realmId, entryId, ...cells } = withValues(store, calendars, blank, draft);
        const id = store.insert(eventsTable, { ...cells, realm_id: realmId, entry_id: entryId });
        ids.push(id);
      });
      assertFewRepeat(store);
      const what = ids.length === 1 ? `the event ${events[0]?.name}` : countOf(ids.length, 'event');
      return { label: `Add ${what}`, value: ids };
    },

    'event.get'({ store }, { id }) {
      const event = findEvent(store, id);
      if (!event) return null;
      return { ...event, entry: event.entryId === null ? null : requireRef(store, event.entryId) };
    },

    'event.update'({ store }, { id, set, base }) {
      const old = requireEvent(store, id);
      assertFresh(old, base);
      const { realmId, entryId, ...columns } = withValues(store, loadCalendars(store), old, set);
      store.update(eventsTable, id, { ...columns, realm_id: realmId, entry_id: entryId });
      if (set.repeat) assertFewRepeat(store);
      const verb = set.visibility ? VISIBILITY_VERBS[set.visibility] : 'Change';
      return done(`${verb} the event ${columns.name}`);
    },

    'event.remove'({ store }, { id }) {
      const { name } = requireEvent(store, id);
      store.delete(eventsTable, id);
      return done(`Remove the event ${name}`);
    },
  };
