import type { Parsed } from '#shared/contract/index.ts';
import type { Details } from '#shared/model/entry.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Calendar } from '#shared/rules/calendar/calendar.ts';
import { movesDates, redefine } from '#shared/rules/calendar/change.ts';
import { dayAt, startOfDay } from '#shared/rules/calendar/days.ts';
import { requireRealm } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { assertFresh, done, type Handlers } from '#electron/core/handler.ts';
import { campaignNow } from '#electron/core/settings/clock.ts';
import {
  campaignCalendar,
  loadCalendars,
  saveCalendar,
} from '#electron/core/settings/calendars.ts';
import { type CalendarChange, carryDates, previewChange } from './storedDates.ts';
import { eventsTable } from './tables.ts';
import { realmCalendarsTable } from '#electron/core/tables.ts';

function requireCalendar(store: Store, realmId: number | null): Calendar {
  if (realmId === null) return campaignCalendar(store);
  const { name } = requireRealm(store, realmId);
  const own = loadCalendars(store).realms.find(({ realm }) => realm.id === realmId);
  if (!own) throw new Refusal(`${name} has no calendar of its own.`);
  return own.calendar;
}

function titleOf(store: Store, realmId: number | null): string {
  return realmId === null ? 'the calendar' : `the calendar of ${requireRealm(store, realmId).name}`;
}

function changeOf(
  store: Store,
  { realmId, definition, today, base }: Parsed<'calendar.preview'>,
): CalendarChange {
  const before = requireCalendar(store, realmId);
  // Through JSON, because a key set to undefined is not stored.
  assertFresh(before.definition, base && JSON.parse(JSON.stringify(base)));
  return { realmId, before, after: redefine(before, definition, campaignNow(store), today) };
}

export const calendarHandlers: Handlers<'calendar.'> = {
  'calendar.list': ({ store, reader }) =>
    loadCalendars(store, `+e.kind = 'realm' AND ${reader.knowsSql('e')}`),

  'calendar.add'({ store }, { realmId }) {
    const { name, details } = requireRealm(store, realmId);
    if (store.count('realm_calendars WHERE entry_id = ?', realmId) > 0)
      throw new Refusal(`${name} has a calendar already.`);
    const main = campaignCalendar(store);
    const day = dayAt(main, campaignNow(store));
    const anchor = { at: startOfDay(main, day), day };
    const { dayLength = main.dayLength }: Details = JSON.parse(details);
    // Today begins with the same date there, however short the realm's day is.
    anchor.day -= dayAt({ ...main, anchor, dayLength }, campaignNow(store)) - day;
    saveCalendar(store, realmId, { definition: main.definition, anchor });
    return done(`Give ${name} a calendar`);
  },

  'calendar.preview': ({ store }, edit) => previewChange(store, changeOf(store, edit)),

  'calendar.update'(context, edit) {
    const { store } = context;
    const change = changeOf(store, edit);
    const label = `Change ${titleOf(store, edit.realmId)}`;
    saveCalendar(store, edit.realmId, change.after);
    if (!movesDates(change.before, change.after)) return done(label);
    if (!edit.keep) {
      throw new Refusal(
        'This edit moves dates. Set "keep" to "dates" to keep how they read, or to "moments" to keep when they are.',
      );
    }
    if (edit.keep === 'dates') carryDates(context, change);
    return done(`${label}, keeping the ${edit.keep}`);
  },

  'calendar.remove'({ store }, { realmId }) {
    requireCalendar(store, realmId);
    store.delete(realmCalendarsTable, { entry_id: realmId });
    store.update(eventsTable, { realm_id: realmId }, { realm_id: null });
    return done(`Remove ${titleOf(store, realmId)}`);
  },
};
