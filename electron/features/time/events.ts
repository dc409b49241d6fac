import { memoize } from 'es-toolkit';
import {
  type Lane,
  type Mark,
  type Marks,
  MARKS_IN_LANE,
  MAX_OCCURRENCES,
  type Range,
  SERIES_IN_LANE,
  type SeriesLane,
} from '#shared/features/time/model.ts';
import type { CampaignEvent } from '#shared/features/time/event.ts';
import type { Calendar } from '#shared/rules/calendar/calendar.ts';
import { dayAt, startOfDay } from '#shared/rules/calendar/days.ts';
import { daysOf, describeRepeat } from '#shared/rules/calendar/recurrence.ts';
import type { Store } from '#electron/core/file/store.ts';
import { bucketCounts } from './buckets.ts';
import { loadCalendars } from '#electron/core/settings/calendars.ts';
import { requireRow } from '#electron/core/entries/read.ts';
import type { Reader } from '#electron/core/reader/reader.ts';
import { MAX_INSTANT } from '#shared/model/timeLimits.ts';
import { calendarOf, type Calendars } from '#shared/rules/calendar/calendars.ts';

export const EVENT_COLUMNS = `id, name, at, days, repeat, every, moon, until,
  realm_id AS realmId, entry_id AS entryId, visibility`;

const MAX_DRAWN_TIMES = 120;
const ONCE = "repeat = 'never'";
const REPEATING = "repeat != 'never'";

export type EventRow = Omit<CampaignEvent, 'notes'>;

interface Time {
  event: EventRow;
  at: number;
}

const inOrder = (one: Time, other: Time): number =>
  one.at - other.at || one.event.id - other.event.id;

/** When the events that a reader sees happen. */
export class Events {
  readonly #store: Store;
  readonly #reader: Reader;
  readonly #seen: string;
  readonly #calendars: Calendars;

  constructor(reader: Reader) {
    this.#store = reader.store;
    this.#reader = reader;
    this.#seen = reader.seesSql('events');
    this.#calendars = loadCalendars(reader.store);
  }

  between({ from, to }: Range): { marks: Mark[]; more: boolean } {
    const room = MAX_OCCURRENCES + 1;
    const times = this.#single({ from, to }, room);
    let end = to;
    for (const event of this.#repeating()) {
      for (const at of this.#starts(event, { from, to: end }, room)) times.push({ event, at });
      if (times.length < 2 * room) continue;
      times.sort(inOrder).length = room;
      end = Math.max(from, times.at(-1)?.at ?? end) + 1;
    }
    return {
      marks: times.sort(inOrder).slice(0, MAX_OCCURRENCES).map(this.#mark),
      more: times.length > MAX_OCCURRENCES,
    };
  }

  upcoming(limit: number): Mark[] {
    const ahead = { from: this.#calendars.now, to: MAX_INSTANT };
    return [...this.#single(ahead, limit), ...this.#firstTimes(ahead)]
      .sort(inOrder)
      .slice(0, limit)
      .map(this.#mark);
  }

  /** A repeating event stands at its next time, while it has one. */
  ofEntry(id: number, offset: number, limit: number): Marks {
    const times = this.#rows('entry_id = @id', { id }).map((event) => {
      const [next] = this.#starts(event, { from: this.#calendars.now, to: MAX_INSTANT });
      return { event, at: next ?? event.at };
    });
    return {
      total: times.length,
      marks: times
        .sort(inOrder)
        .slice(offset, offset + limit)
        .map(this.#mark),
    };
  }

  lane(range: Range, offset: number): Lane {
    const where = `${this.#seen} AND ${ONCE}`;
    const [overlaps, parameters] = this.#overlap(range);
    return {
      total: this.#store.count(`events WHERE ${where} AND ${overlaps}`, parameters),
      marks: this.#single(range, MARKS_IN_LANE, offset).map(this.#mark),
      range,
      buckets: bucketCounts(this.#store, `events WHERE ${where}`, 'at', range),
    };
  }

  series(range: Range, offset: number): SeriesLane {
    const active = this.#firstTimes(range);
    return {
      total: active.length,
      series: active.slice(offset, offset + SERIES_IN_LANE).map((first) => {
        const times = this.#starts(first.event, range, MAX_DRAWN_TIMES + 1);
        const last = Math.min(range.to, first.event.until ?? Infinity);
        return { ...this.#mark(first), last, times: times.length > MAX_DRAWN_TIMES ? null : times };
      }),
    };
  }

  /** The first day of the earliest event and of the latest. */
  extremes(): (number | undefined)[] {
    return ['ASC', 'DESC'].map((order) =>
      this.#store.value(`SELECT at FROM events WHERE ${this.#seen} ORDER BY at ${order} LIMIT 1`),
    );
  }

  #rows(condition: string, parameters: object): EventRow[] {
    return this.#store.rows(
      `SELECT ${EVENT_COLUMNS} FROM events WHERE ${this.#seen} AND ${condition}`,
      parameters,
    );
  }

  /** The SQL under which an event that happens once has a day within the range. */
  #overlap({ from, to }: Range): [string, object] {
    const bounds = (calendar: Calendar): number[] => [
      startOfDay(calendar, dayAt(calendar, from)),
      startOfDay(calendar, dayAt(calendar, to - 1) + 1),
      calendar.dayLength,
    ];
    const { main, realms } = this.#calendars;
    const [start, end, dayLength] = bounds(main);
    const byRealm = JSON.stringify(
      Object.fromEntries(realms.map(({ realm, calendar }) => [`r${realm.id}`, bounds(calendar)])),
    );
    const own = (index: number, fallback: string): string =>
      `iif(realm_id IS NULL, ${fallback}, coalesce(@byRealm ->> ('$.r' || realm_id || '[${index}]'), ${fallback}))`;
    return [
      `at < ${own(1, '@end')} AND at + (days - 1) * ${own(2, '@dayLength')} >= ${own(0, '@start')}`,
      { start, end, dayLength, byRealm },
    ];
  }

  #single(range: Range, limit: number, offset = 0): Time[] {
    const [overlaps, parameters] = this.#overlap(range);
    return this.#rows(`${ONCE} AND ${overlaps} ORDER BY at, id LIMIT @limit OFFSET @offset`, {
      ...parameters,
      limit,
      offset,
    }).map((event) => {
      const calendar = calendarOf(this.#calendars, event.realmId);
      return { event, at: startOfDay(calendar, dayAt(calendar, event.at)) };
    });
  }

  #repeating(): EventRow[] {
    return this.#rows(`${REPEATING} ORDER BY id`, {});
  }

  /** When each time begins that has a day within the range. */
  #starts(event: EventRow, { from, to }: Range, limit = 1): number[] {
    const calendar = calendarOf(this.#calendars, event.realmId);
    const first = dayAt(calendar, from) - event.days + 1;
    const starts: number[] = [];
    for (const day of daysOf(event, calendar, first, dayAt(calendar, to - 1)))
      if (starts.push(startOfDay(calendar, day)) === limit) break;
    return starts;
  }

  #firstTimes(range: Range): Time[] {
    return this.#repeating().flatMap((event) => {
      const [at] = this.#starts(event, range);
      return at === undefined ? [] : { event, at };
    });
  }

  /** The game master is also told of an entry that is in the trash. */
  readonly #entry = memoize((id: number | null): Mark['entry'] => {
    if (id === null) return undefined;
    if (!this.#reader.isGameMaster) return this.#reader.ref(id);
    return { id, name: requireRow(this.#store, id).name };
  });

  readonly #mark = ({ event, at }: Time): Mark => {
    const calendar = calendarOf(this.#calendars, event.realmId);
    const realm = this.#calendars.realms.find((own) => own.realm.id === event.realmId)?.realm;
    const reader = this.#reader;
    // How it repeats would tell of a hidden realm's weeks and name its moons.
    const mayTell = reader.isGameMaster || event.realmId === null || reader.ref(event.realmId);
    const repeats = mayTell ? describeRepeat(event, calendar) : undefined;
    return {
      id: event.id,
      name: event.name,
      at,
      ...(event.days > 1 && { end: at + event.days * calendar.dayLength }),
      entry: this.#entry(event.entryId),
      repeats: repeats && realm ? `${repeats} in ${realm.name}` : repeats,
      ...(reader.isGameMaster && { revealed: event.visibility === 'players' }),
    };
  };
}
