import type { CalendarPreview } from '#shared/features/time/model.ts';
import type { Calendar } from '#shared/rules/calendar/calendar.ts';
import { carry, holdAge, inProportion } from '#shared/rules/calendar/change.ts';
import { formatDate } from '#shared/rules/calendar/date.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { Context } from '#electron/core/handler.ts';
import { campaignNow } from '#electron/core/settings/clock.ts';
import { shiftsOf } from './shifts.ts';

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

const EVENTS: DateColumn = {
  table: 'events',
  at: 'at',
  what: 'name',
  assignment: 'at = @at',
  realm: EVENT_REALM,
};

const BIRTHS: DateColumn = {
  table: 'entries',
  at: "details ->> 'bornAt'",
  what: "'Birth of ' || name",
  assignment: "details = json_set(details, '$.bornAt', @at)",
};

/** A date that is not listed here keeps its moment through any edit of a calendar. */
const DATE_COLUMNS: DateColumn[] = [
  EVENTS,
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
  BIRTHS,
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

function storedDates(store: Store, realmId: number | null, columns = DATE_COLUMNS): StoredDate[] {
  return columns.flatMap((column) =>
    store
      .rows<{ id: number; at: number }>(
        `SELECT id, ${column.at} AS at FROM ${column.table}
         WHERE ${column.realm ?? 'NULL'} IS ? AND ${column.at} IS NOT NULL`,
        realmId,
      )
      .map(({ id, at }) => ({ column, id, at })),
  );
}

/** Where keeping the dates puts one: it reads as it did, unless that would change an age. */
function kept(
  { column, at }: StoredDate,
  { before, after }: CalendarChange,
  now: number,
): { to: number; exact: boolean; otherYear: boolean } {
  const { at: carried, exact } = carry(at, before, after);
  const to = column === BIRTHS ? holdAge(at, carried, now, before, after) : carried;
  return { to, exact, otherYear: to !== carried };
}

export function previewChange(store: Store, change: CalendarChange): CalendarPreview {
  const { realmId, before, after } = change;
  const now = campaignNow(store);
  const dates = storedDates(store, realmId).map((date) => ({
    ...date,
    ...kept(date, change, now),
  }));
  const displaced = dates.filter(({ exact }) => !exact);
  const moved = dates.filter(({ exact, at, to, otherYear }) => exact && (to !== at || otherYear));
  return {
    today: { before: formatDate(now, before), after: formatDate(now, after) },
    total: dates.length,
    respelled: displaced.length + moved.length,
    displaced: displaced.length,
    shifts: shiftsOf(before, after, now, {
      events: dates.filter(({ column }) => column === EVENTS),
      births: dates.filter(({ column }) => column === BIRTHS),
    }),
    examples: [...displaced, ...moved].slice(0, MAX_EXAMPLES).map(({ column, id, at, to }) => ({
      what:
        store.value<string>(`SELECT ${column.what} FROM ${column.table} WHERE id = ?`, id) ?? '',
      before: formatDate(at, before),
      keepingDates: formatDate(to, after),
      keepingMoments: formatDate(at, after),
    })),
  };
}

function move(store: Store, { column, id, at }: StoredDate, to: number): void {
  if (to === at) return;
  // A plain number would reach the JSON as a float.
  store.run(`UPDATE ${column.table} SET ${column.assignment} WHERE id = @id`, {
    id,
    at: BigInt(to),
  });
}

/** Moves each date on the clock so that it reads as it did. */
export function carryDates({ store, each }: Context, change: CalendarChange): void {
  const now = campaignNow(store);
  each('Moving dates', storedDates(store, change.realmId), (date) =>
    move(store, date, kept(date, change, now).to),
  );
}

/** For when another calendar takes the campaign's place. Returns how many births there are. */
export function holdAges(store: Store, before: Calendar, after: Calendar): number {
  const [now, births] = [campaignNow(store), storedDates(store, null, [BIRTHS])];
  for (const birth of births) {
    const wanted = inProportion(birth.at, now, before, after);
    move(store, birth, holdAge(birth.at, wanted, now, before, after));
  }
  return births.length;
}
