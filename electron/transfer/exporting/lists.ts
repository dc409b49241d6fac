// What has no page of its own, because it belongs to no entry or to one that the reader does not know.
import { describeRepeat } from '#shared/rules/calendar/recurrence.ts';
import { formatDate } from '#shared/rules/calendar/date.ts';
import { writeLink } from '#shared/markdown/links.ts';
import { countOf } from '#shared/text/numbers.ts';
import type { Reader } from '#electron/core/reader/reader.ts';
import { loadCalendars } from '#electron/core/settings/calendars.ts';
import { readableClues } from '#electron/features/plots/index.ts';
import { calendarOf } from '#shared/rules/calendar/calendars.ts';
import { bullets, escapeMarkdown } from '../markdown.ts';
import type { ExportJob } from './job.ts';
import type { RowOf } from '#electron/core/file/table.ts';
import type { eventsTable } from '#electron/features/time/index.ts';

type EventRow = RowOf<typeof eventsTable>;

/** A page that lists things other than entries. */
export interface ListPage {
  name: 'Events' | 'Clues';
  markdown: string;
}

/** Those of one entry or, without one, all. */
export function eventList(reader: Reader, id?: number): string {
  const { store } = reader;
  const rows = store.rows<EventRow>(
    `SELECT * FROM events WHERE ${id ? 'entry_id = +?' : '? IS NULL'} AND ${reader.seesSql('events')} ORDER BY at`,
    id ?? null,
  );
  if (rows.length === 0) return '';
  const calendars = loadCalendars(store);
  const repeats = (event: EventRow): string | undefined => {
    // How it repeats would tell of a hidden realm's weeks and name its moons.
    if (event.realm_id && !reader.ref(event.realm_id))
      return event.repeat === 'never' ? undefined : 'recurring';
    return describeRepeat(event, calendarOf(calendars, event.realm_id));
  };
  return bullets(
    rows.map((event) => {
      const { name, notes, at, days, until } = event;
      const when = [
        formatDate(at, calendars.main),
        days > 1 && `for ${countOf(days, 'day')}`,
        repeats(event),
        repeats(event) && until !== null && `until ${formatDate(until, calendars.main)}`,
      ].filter(Boolean);
      const entry = id ? undefined : reader.ref(event.entry_id);
      const about = entry ? ` · ${writeLink({ id: entry.id })}` : '';
      return `**${escapeMarkdown(name)}** (${escapeMarkdown(when.join(', '))})${about}\n${reader.markdown(notes)}`.trim();
    }),
  );
}

/** The clues of game sessions that the reader does not know. */
function strayClues(reader: Reader): string {
  const clues = readableClues(reader, `NOT (${reader.knowsSql('e')})`);
  return bullets(clues.map(({ text }) => reader.markdown(text)));
}

export function listPages({ reader, picked }: ExportJob): ListPage[] {
  if (picked) return [];
  const pages: ListPage[] = [
    { name: 'Events', markdown: eventList(reader) },
    { name: 'Clues', markdown: strayClues(reader) },
  ];
  return pages.filter(({ markdown }) => markdown);
}
