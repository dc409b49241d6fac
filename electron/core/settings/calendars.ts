import type { Calendar } from '#shared/rules/calendar/calendar.ts';
import { DAY } from '#shared/rules/calendar/units.ts';
import { formatDate } from '#shared/rules/calendar/date.ts';
import { STANDARD } from '#shared/rules/calendar/presets.ts';
import type { Calendars } from '#shared/rules/calendar/calendars.ts';
import type { Store } from '../file/store.ts';
import { campaignNow } from './clock.ts';

export function campaignCalendar(store: Store): Calendar {
  const data = store.value<string>('SELECT data FROM main_calendar');
  return data ? { ...JSON.parse(data), dayLength: DAY } : STANDARD;
}

/** An instant as the campaign's calendar writes it. */
export function campaignDate(store: Store, at: number): string {
  return formatDate(at, campaignCalendar(store));
}

/** `condition` picks among the realms, which go by the alias `e`. */
export function loadCalendars(store: Store, condition = 'TRUE'): Calendars {
  const rows = store.rows<{ id: number; name: string; data: string; dayLength: number | null }>(
    `SELECT e.id, e.name, c.data, e.details ->> 'dayLength' AS dayLength
     FROM realm_calendars c CROSS JOIN entries e ON e.id = c.entry_id WHERE ${condition} ORDER BY sort_key(e.name)`,
  );
  return {
    now: campaignNow(store),
    main: campaignCalendar(store),
    realms: rows.map(({ id, name, data, dayLength }) => ({
      realm: { id, name },
      calendar: { ...JSON.parse(data), dayLength: dayLength ?? DAY },
    })),
  };
}

export function saveCalendar(
  store: Store,
  realmId: number | null,
  { definition, anchor }: Omit<Calendar, 'dayLength'>,
): void {
  store.run(
    `INSERT INTO ${realmId === null ? 'main_calendar' : 'realm_calendars'} VALUES (?, ?)
     ON CONFLICT DO UPDATE SET data = excluded.data`,
    realmId ?? 1,
    JSON.stringify({ definition, anchor }),
  );
}
