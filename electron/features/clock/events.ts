import { sumBy } from 'es-toolkit';
import type { Calendar } from '#shared/rules/calendar/calendar.ts';
import { dayAt, startOfDay } from '#shared/rules/calendar/days.ts';
import { countDays, daysOf, describeRepeat } from '#shared/rules/calendar/recurrence.ts';
import type { Store } from '#electron/core/file/store.ts';
import { loadCalendars } from '#electron/core/settings/calendars.ts';
import { EVENT_COLUMNS, type EventRow } from '#electron/features/time/index.ts';
import { calendarOf } from '#shared/rules/calendar/calendars.ts';
import type { Runner } from './agenda.ts';
import type { StoredWorld } from '#electron/features/world/index.ts';

/** Puts events after the realms and before every sheet, in the order of their ids. */
const ORDER_PER_ID = 2 ** -40;

interface EventRunner extends Runner {
  /** How many of its times up to that instant it has not told of. */
  untold(end: number): number;
}

function eventRunner(
  world: StoredWorld,
  event: EventRow,
  calendar: Calendar,
  to: number,
): EventRunner {
  const days = daysOf(event, calendar, dayAt(calendar, world.now) + 1, dayAt(calendar, to));
  // An event that happens once was planned for its day, so it calls for the game master.
  const decision = describeRepeat(event, calendar) === undefined;
  const note = {
    text: `On the calendar: ${event.name}.`,
    about: event.entryId ?? undefined,
    decision,
    appliesWhile: () => ({ eventWithin: calendar.dayLength }),
  };
  let day = days.next().value;
  return {
    order: event.id * ORDER_PER_ID,
    next() {
      // A century of daily events is millions of notes, so those that no report could hold are only counted.
      if (day === undefined || (!decision && world.notes.isFull)) return undefined;
      return startOfDay(calendar, day);
    },
    tick() {
      world.tell(note);
      day = days.next().value;
    },
    untold: (end) =>
      day === undefined ? 0 : countDays(event, calendar, day, dayAt(calendar, end)),
  };
}

/** The events that begin after now and by `to`, for the clock. */
export function eventsAhead(
  store: Store,
  world: StoredWorld,
  to: number,
): { runners: Runner[]; untold(end: number): number } {
  const calendars = loadCalendars(store);
  const longestDay = Math.max(
    calendars.main.dayLength,
    ...calendars.realms.map(({ calendar }) => calendar.dayLength),
  );
  const runners = store
    .rows<EventRow>(
      `SELECT ${EVENT_COLUMNS} FROM events WHERE repeat != 'never'
       UNION ALL SELECT ${EVENT_COLUMNS} FROM events WHERE repeat = 'never' AND at > ? AND at < ?`,
      world.now,
      to + longestDay,
    )
    .map((event) => eventRunner(world, event, calendarOf(calendars, event.realmId), to));
  return { runners, untold: (end) => sumBy(runners, (runner) => runner.untold(end)) };
}
