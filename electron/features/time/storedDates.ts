import { sortBy } from 'es-toolkit';
import type { CalendarPreview } from '#shared/features/time/model.ts';
import type { Calendar } from '#shared/rules/calendar/calendar.ts';
import { carry, holdAge, inProportion } from '#shared/rules/calendar/change.ts';
import { formatDate } from '#shared/rules/calendar/date.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { Context } from '#electron/core/handler.ts';
import { campaignNow } from '#electron/core/settings/clock.ts';
import { shiftsOf } from './shifts.ts';
import type { WrittenDate } from '#electron/core/file/table.ts';
import { eventsTable } from './tables.ts';

const MAX_EXAMPLES = 8;

/** A column that is declared to hold a date. */
interface DateColumn extends WrittenDate {
  table: string;
  column: string;
}

const isBirth = ({ key }: DateColumn): boolean => key === 'bornAt';
const isEvent = ({ table, column }: DateColumn): boolean =>
  table === eventsTable.name && column === 'at';

/** Events first and births last, as a preview lists them. */
function dateColumns(store: Store): DateColumn[] {
  const columns = store.tables.columns.flatMap(({ table, column, date }) =>
    date ? { ...date, table, column } : [],
  );
  return sortBy(columns, [({ table }) => table !== eventsTable.name, isBirth]);
}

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

function storedDates(
  store: Store,
  realmId: number | null,
  columns = dateColumns(store),
): StoredDate[] {
  return columns.flatMap((column) => {
    const date = column.key ? `${column.column} ->> '${column.key}'` : column.column;
    return store
      .rows<{ id: number; at: number }>(
        `SELECT rowid AS id, ${date} AS at FROM ${column.table}
         WHERE ${column.realm ?? 'NULL'} IS ? AND ${date} IS NOT NULL`,
        realmId,
      )
      .map(({ id, at }) => ({ column, id, at }));
  });
}

/** Where keeping the dates puts one: it reads as it did, unless that would change an age. */
function kept(
  { column, at }: StoredDate,
  { before, after }: CalendarChange,
  now: number,
): { to: number; exact: boolean; otherYear: boolean } {
  const { at: carried, exact } = carry(at, before, after);
  const to = isBirth(column) ? holdAge(at, carried, now, before, after) : carried;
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
      events: dates.filter(({ column }) => isEvent(column)),
      births: dates.filter(({ column }) => isBirth(column)),
    }),
    examples: [...displaced, ...moved].slice(0, MAX_EXAMPLES).map(({ column, id, at, to }) => ({
      what:
        store.value<string>(`SELECT ${column.label} FROM ${column.table} WHERE rowid = ?`, id) ??
        '',
      before: formatDate(at, before),
      keepingDates: formatDate(to, after),
      keepingMoments: formatDate(at, after),
    })),
  };
}

function move(store: Store, { column, id, at }: StoredDate, to: number): void {
  if (to === at) return;
  const { table, column: name, key } = column;
  const value = key ? `json_set(${name}, '$.${key}', ?)` : '?';
  // A plain number would reach the JSON as a float.
  store.run(`UPDATE ${table} SET ${name} = ${value} WHERE rowid = ?`, BigInt(to), id);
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
  const [now, births] = [
    campaignNow(store),
    storedDates(store, null, dateColumns(store).filter(isBirth)),
  ];
  for (const birth of births) {
    const wanted = inProportion(birth.at, now, before, after);
    move(store, birth, holdAge(birth.at, wanted, now, before, after));
  }
  return births.length;
}
