// Another program's calendar and events, as the campaign's own or as a new realm's.
import { type CampaignEvent, eventValues } from '#shared/features/time/event.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import type { Anchor, Calendar } from '#shared/rules/calendar/calendar.ts';
import { calendarOf } from '#shared/rules/calendar/calendars.ts';
import { formatLongDate } from '#shared/rules/calendar/date.ts';
import { dayAt, startOfDay } from '#shared/rules/calendar/days.ts';
import { countOf } from '#shared/text/numbers.ts';
import { loadCalendars, saveCalendar } from '#electron/core/settings/calendars.ts';
import { entriesTable } from '#electron/core/tables.ts';
import { holdAges } from '#electron/features/time/index.ts';
import type { ImportTask } from '../reading.ts';
import type { BatchBuilder } from './builder.ts';

export type Timing = Pick<CampaignEvent, 'at' | 'days' | 'repeat' | 'until'> & { moon?: number };

const checkedEvent = eventValues.pick({ name: true, notes: true, days: true });

/** Adds all of its timings or, if one is refused, none. */
export function addEvent(
  builder: BatchBuilder,
  timings: Timing[],
  {
    name,
    notes,
    ...pointers
  }: { name: string; notes: string; entry_id: number; realm_id: number | null },
): void {
  const rows = timings.map((timing) => ({
    ...timing,
    ...parseOrRefuse(checkedEvent, { name, notes, days: timing.days }),
  }));
  for (const row of rows) builder.add('events', { ...row, every: 1, ...pointers });
}

export interface Placement {
  isMain: boolean;
  /** How it was laid over the clock, if it has been imported before. */
  anchor?: Anchor;
  /** When the campaign's present day began. */
  today: number;
}

/** A calendar becomes the campaign's own while that is untouched. `source` is that of the entry that stands for it. */
export function placeCalendar(
  { store }: ImportTask,
  { batch }: BatchBuilder,
  source: string,
): Placement {
  const earlier = store.find(entriesTable, { source });
  const isFree =
    !batch.finish &&
    !batch.whole &&
    ['main_calendar', 'events', 'levels'].every((table) => store.count(table) === 0);
  const calendars = loadCalendars(store);
  return {
    isMain: earlier ? earlier.kind !== 'realm' : isFree,
    anchor: earlier && calendarOf(calendars, earlier.id).anchor,
    today: startOfDay(calendars.main, dayAt(calendars.main, calendars.now)),
  };
}

/** The entry `id` must be a realm, unless the calendar is the campaign's. */
export function installCalendar(
  { store, report }: ImportTask,
  builder: BatchBuilder,
  { isMain, anchor: earlier }: Placement,
  { id, title, calendar }: { id: number; title: string; calendar: Calendar },
): void {
  const { definition, anchor } = calendar;
  if (!isMain)
    builder.add('realm_calendars', { entry_id: id, data: JSON.stringify({ definition, anchor }) });
  if (earlier) return;
  const calendars = loadCalendars(store);
  const date = formatLongDate(calendars.now, calendar);
  if (!isMain) {
    report.first.say(
      `${title} becomes the calendar of a new realm, since the campaign has its own, and today is ${date} in it.`,
    );
    return;
  }
  builder.batch.finish = () => {
    saveCalendar(store, null, calendar);
    const births = holdAges(store, calendars.main, calendar);
    const ages =
      births > 0
        ? ` ${countOf(births, 'birth date moves', 'birth dates move')}, so that ages hold.`
        : '';
    report.first.say(
      `${title} becomes the campaign's calendar, with its own weekdays and moons. Today, ${formatLongDate(calendars.now, calendars.main)}, becomes ${date}.${ages}`,
    );
  };
}
