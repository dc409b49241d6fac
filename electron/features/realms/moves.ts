// Reads what in the story moves a level, and how far each cause has come.
import { titleOf } from '#shared/features/plots/model.ts';
import type { DatedMove } from '#shared/features/realms/forecast.ts';
import type { Move } from '#shared/features/realms/model.ts';
import { MAX_INSTANT } from '#shared/model/timeLimits.ts';
import { Refusal } from '#shared/refusal.ts';
import { calendarOf, type Calendars } from '#shared/rules/calendar/calendars.ts';
import { dayAt, startOfDay } from '#shared/rules/calendar/days.ts';
import { daysOf, describeRepeat } from '#shared/rules/calendar/recurrence.ts';
import { requireRow } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { RowOf } from '#electron/core/file/table.ts';
import { loadCalendars } from '#electron/core/settings/calendars.ts';
import { questHead, requireLine } from '#electron/features/plots/index.ts';
import { EVENT_COLUMNS, type EventRow } from '#electron/features/time/index.ts';
import type { levelMovesTable } from './tables.ts';

type Row = RowOf<typeof levelMovesTable>;
type Cause = Pick<Move, 'when' | 'title' | 'quest' | 'progress' | 'due'> & { happened: boolean };

/** A move sleeps while its realm or quest is in the trash, or is of another kind. */
const AWAKE = `level_moves m
  JOIN entries r ON r.id = m.realm_id AND r.kind = 'realm' AND r.trashed_at IS NULL
  LEFT JOIN entries q ON q.id = m.entry_id
  WHERE (m.event_id IS NOT NULL OR q.kind = 'quest' AND q.trashed_at IS NULL)`;

const eventOf = (store: Store, id: number | null): EventRow =>
  store.row(`SELECT ${EVENT_COLUMNS} FROM events WHERE id = ?`, id) as EventRow;

/** The instants after now at which an event begins, as the clock tells of them. */
function* startsOf(event: EventRow, calendars: Calendars, to: number): Generator<number> {
  const calendar = calendarOf(calendars, event.realmId);
  const tomorrow = dayAt(calendar, calendars.now) + 1;
  for (const day of daysOf(event, calendar, tomorrow, dayAt(calendar, to)))
    yield startOfDay(calendar, day);
}

function eventCause(event: EventRow, calendars: Calendars): Cause {
  const [due] = startsOf(event, calendars, MAX_INSTANT);
  const progress = describeRepeat(event, calendarOf(calendars, event.realmId));
  const happened = due === undefined;
  return { when: 'event', title: event.name, quest: null, progress, due, happened };
}

function questCause(store: Store, row: Row): Cause {
  const { status, ...quest } = questHead(store, Number(row.entry_id));
  if (row.quest_end)
    return { when: row.quest_end, title: quest.name, quest, happened: status === row.quest_end };
  const line = requireLine(store, Number(row.line_id));
  const title = titleOf(line);
  if (line.type !== 'clock') return { when: 'step', title, quest, happened: line.done === 1 };
  const progress = `${line.filled} of ${line.segments}`;
  return { when: 'clock', title, quest, progress, happened: line.filled === line.segments };
}

/** `where` is SQL over the move `m`. */
export function readMoves(
  store: Store,
  where: string,
  ...parameters: unknown[]
): (Move & Pick<Cause, 'happened'>)[] {
  const rows = store.rows<Row>(
    `SELECT m.* FROM ${AWAKE} AND ${where} ORDER BY m.id`,
    ...parameters,
  );
  if (rows.length === 0) return [];
  const calendars = loadCalendars(store);
  return rows.map((row) => {
    const cause = row.event_id
      ? eventCause(eventOf(store, row.event_id), calendars)
      : questCause(store, row);
    const booked = store.rows<Move['booked'][number]>(
      'SELECT id, at FROM levels WHERE move_id = +? AND +entry_id = ? ORDER BY +at',
      row.id,
      row.realm_id,
    );
    const comesAgain = cause.due !== undefined && cause.progress !== undefined;
    const unbooked = cause.happened ? 'missed' : 'waiting';
    return {
      ...cause,
      id: row.id,
      realm: { id: row.realm_id, name: requireRow(store, row.realm_id).name },
      amount: row.amount,
      lineId: row.line_id,
      eventId: row.event_id,
      state: booked.length > 0 && !comesAgain ? 'booked' : unbooked,
      booked,
    };
  });
}

export function requireMove(store: Store, id: number): Move {
  const [move] = readMoves(store, 'm.id = ?', id);
  if (!move) throw new Refusal('That move is no longer there, or its realm or quest is not.');
  return move;
}

/** What the ledger says of it, which outlives the cause. */
export function reasonOf({ when, title }: Move): string {
  if (when === 'event' || when === 'step') return title;
  return `${title} (${when === 'clock' ? 'clock full' : when})`;
}

export const dated = (move: Move, at: number): DatedMove => ({
  moveId: move.id,
  at,
  amount: move.amount,
  reason: reasonOf(move),
});

/** Each time that an event will move the realm by `to`. None is booked twice, even if the date is set back. */
export function eventMoves(store: Store, realmId: number, to: number): DatedMove[] {
  return readMoves(store, 'm.realm_id = +? AND m.event_id IS NOT NULL', realmId)
    .filter(({ state }) => state === 'waiting')
    .flatMap((move) => {
      const booked = new Set(move.booked.map(({ at }) => at));
      return [...startsOf(eventOf(store, move.eventId), loadCalendars(store), to)]
        .filter((at) => !booked.has(at))
        .map((at) => ({ ...dated(move, at), repeats: move.progress !== undefined }));
    });
}
