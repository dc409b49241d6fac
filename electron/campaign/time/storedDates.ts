import type { CalendarPreview } from '../../../shared/model/time.ts';
import type { Calendar } from '../../../shared/rules/calendar/calendar.ts';
import { carry } from '../../../shared/rules/calendar/change.ts';
import { formatDate } from '../../../shared/rules/calendar/date.ts';
import type { Store } from '../file/store.ts';
import type { Context } from '../handler.ts';
import { campaignNow } from '../settings/clock.ts';

const MAX_EXAMPLES = 8;

/** One kind of stored date, as SQL over its table. */
interface DateColumn {
  table: string;
  at: string;
  /** Names the row for the user. */
  what: string;
  /** Stores `@at`. */
  assignment: string;
  /** Whose calendar it is written in; the campaign's when left out. */
  realm?: string;
}

const EVENT_REALM = '(SELECT entry_id FROM realm_calendars c WHERE c.entry_id = events.realm_id)';

/** A date that is not listed here keeps its moment through any edit of a calendar. */
const DATE_COLUMNS: DateColumn[] = [
  { table: 'events', at: 'at', what: 'name', assignment: 'at = @at', realm: EVENT_REALM },
  {
    table: 'events',
    at: 'until',
    what: "'End of ' || name",
    assignment: 'until = @at',
    realm: EVENT_REALM,
  },
  {
    table: 'levels',
    at: 'at',
    what: "'Ledger of ' || (SELECT name FROM entries WHERE id = entry_id)",
    assignment: 'at = @at',
  },
  { table: 'quick_notes', at: 'at', what: "'A quick note'", assignment: 'at = @at' },
  {
    table: 'entries',
    at: "details ->> 'bornAt'",
    what: "'Birth of ' || name",
    assignment: "details = json_set(details, '$.bornAt', @at)",
  },
];

export interface CalendarChange {
  realmId: number | null;
  before: Calendar;
  after: Calendar;
}

interface StoredDate {
  column: DateColumn;
  id: number;
  at: number;
}

function storedDates(store: Store, realmId: number | null): StoredDate[] {
  return DATE_COLUMNS.flatMap((column) =>
    store
      .rows<{ id: number; at: number }>(
        `SELECT id, ${column.at} AS at FROM ${column.table}
         WHERE ${column.realm ?? 'NULL'} IS ? AND ${column.at} IS NOT NULL`,
        realmId,
      )
      .map(({ id, at }) => ({ column, id, at })),
  );
}

export function previewChange(
  store: Store,
  { realmId, before, after }: CalendarChange,
): CalendarPreview {
  const dates = storedDates(store, realmId).map((date) => ({
    date,
    carried: carry(date.at, before, after),
  }));
  const displaced = dates.filter(({ carried }) => !carried.exact);
  const moved = dates.filter(({ date, carried }) => carried.exact && carried.at !== date.at);
  const now = campaignNow(store);
  return {
    today: { before: formatDate(now, before), after: formatDate(now, after) },
    total: dates.length,
    respelled: displaced.length + moved.length,
    displaced: displaced.length,
    examples: [...displaced, ...moved]
      .slice(0, MAX_EXAMPLES)
      .map(({ date: { column, id, at }, carried }) => ({
        what:
          store.value<string>(`SELECT ${column.what} FROM ${column.table} WHERE id = ?`, id) ?? '',
        before: formatDate(at, before),
        keepingDates: formatDate(carried.at, after),
        keepingMoments: formatDate(at, after),
      })),
  };
}

/** Moves each date on the clock so that it reads as it did. */
export function carryDates(
  { store, each }: Context,
  { realmId, before, after }: CalendarChange,
): void {
  each('Moving dates', storedDates(store, realmId), ({ column, id, at }) => {
    const moved = carry(at, before, after).at;
    if (moved === at) return;
    // A plain number would reach the JSON as a float.
    store.run(`UPDATE ${column.table} SET ${column.assignment} WHERE id = @id`, {
      id,
      at: BigInt(moved),
    });
  });
}
