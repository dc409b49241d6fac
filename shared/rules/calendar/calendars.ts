import type { Named } from '#shared/model/entry.ts';
import type { Calendar } from './calendar.ts';
import { STANDARD } from './presets.ts';

export interface RealmCalendar {
  realm: Named;
  calendar: Calendar;
}

export interface Calendars {
  now: number;
  main: Calendar;
  realms: RealmCalendar[];
}

/** A realm without a calendar of its own keeps the campaign's. */
export function calendarOf(calendars: Calendars | undefined, realmId: number | null): Calendar {
  return (
    calendars?.realms.find(({ realm }) => realm.id === realmId)?.calendar ??
    calendars?.main ??
    STANDARD
  );
}
