import { CALENDARIUM_FILE } from '../../../../shared/contract/transfer.ts';
import type { Kind } from '../../../../shared/model/kinds.ts';
import { calendarOf } from '../../../../shared/model/time.ts';
import { eventValues } from '../../../../shared/model/event.ts';
import { parseOrRefuse } from '../../../../shared/refusal.ts';
import { formatDate } from '../../../../shared/rules/calendar/date.ts';
import { dayAt, startOfDay } from '../../../../shared/rules/calendar/days.ts';
import { loadCalendars, saveCalendar } from '../../../campaign/time/calendars.ts';
import type { ParcelBuilder } from '../../parcel/builder.ts';
import { type Task, tried } from '../../reading.ts';
import type { Linker } from '../links.ts';
import {
  type ForeignCalendar,
  foreignCalendar,
  foreignEvent,
  type ForeignEvent,
  pluginData,
} from './data.ts';
import { convert } from './definition.ts';
import { timingOf } from './events.ts';

const checkedEvent = eventValues.pick({ name: true, notes: true, days: true });

/** An era that leaves the count of years alone is an event on the day that it begins. */
function eraEvents({ static: { eras } }: ForeignCalendar, counted: string[]): ForeignEvent[] {
  return eras
    .filter(({ name }) => name && !counted.includes(name))
    .map(({ name, date }) => ({ name: `${name} begins`, date }));
}

/**
 * A calendar becomes the campaign's own while that is untouched, and else a new realm's. Its events
 * belong to one entry that stands for it, so that a second import knows them again.
 */
function addCalendar(
  task: Task,
  builder: ParcelBuilder,
  linker: Linker,
  foreign: ForeignCalendar,
  source: string,
): void {
  const { store, report } = task;
  const title = foreign.name || 'Calendar';
  const earlier = store.row<{ id: number; kind: Kind }>(
    'SELECT id, kind FROM entries WHERE source = ?',
    source,
  );
  const isFree =
    !builder.parcel.finish &&
    !builder.parcel.whole &&
    ['main_calendar', 'events', 'levels'].every((table) => store.count(table) === 0);
  const isMain = earlier ? earlier.kind !== 'realm' : isFree;

  const calendars = loadCalendars(store);
  const anchor = earlier && calendarOf(calendars, earlier.id).anchor;
  const today = startOfDay(calendars.main, dayAt(calendars.main, calendars.now));
  const converted = convert(foreign, { anchor, today }, (difference) =>
    report.list(`In ${title}`, difference),
  );
  const { calendar } = converted;

  const id = builder.newId();
  const text = (markdown: string | null | undefined): string =>
    linker.convert(markdown ?? '', { id, path: CALENDARIUM_FILE });
  const undated: string[] = [];
  const eras = eraEvents(
    foreign,
    calendar.definition.eras.map(({ name }) => name),
  );
  for (const [index, given] of [...foreign.events, ...eras].entries()) {
    const event = foreignEvent.safeParse(given).data;
    if (!event) {
      report.list(`Events of ${title} that cannot be read`, `number ${index + 1}`);
      continue;
    }
    const category = foreign.categories.find((one) => one.id === event.category)?.name;
    const about = event.note ? linker.note(event.note) : undefined;
    const name = event.name?.trim() || (about?.name ?? 'Unnamed event');
    const notes = [text(event.description), category && `*${category}*`]
      .filter(Boolean)
      .join('\n\n');
    const [refusal, timing] = tried(() => {
      const found = timingOf(event, converted);
      return (
        found && { ...found, ...parseOrRefuse(checkedEvent, { name, notes, days: found.days }) }
      );
    });
    if (timing) {
      builder.add('events', {
        ...timing,
        every: 1,
        entry_id: about?.id ?? id,
        realm_id: isMain ? null : id,
      });
    } else {
      const when = refusal
        ? `Its date in Calendarium: \`${JSON.stringify(event.date)}\`. ${refusal.message}\n\n`
        : '';
      undated.push(`### ${name}\n\n${when}${notes}`);
      report.list(
        `Events without a date that Arbiter can show are listed in the notes of ${title}`,
        name,
      );
    }
  }
  const body = [
    text(foreign.description),
    undated.length > 0 && '## Events without a date',
    ...undated,
  ];
  builder.addEntry(
    id,
    { kind: isMain ? 'note' : 'realm', name: title, body: body.filter(Boolean).join('\n\n') },
    { source },
  );

  const { definition } = calendar;
  if (!isMain)
    builder.add('realm_calendars', {
      entry_id: id,
      data: JSON.stringify({ definition, anchor: calendar.anchor }),
    });
  if (earlier) return;
  if (isMain) builder.parcel.finish = () => saveCalendar(store, null, calendar);
  const role = isMain
    ? "the campaign's calendar"
    : 'the calendar of a new realm, since the campaign has its own';
  report.first.say(
    `${title} becomes ${role}, and today is ${formatDate(calendars.now, calendar)} in it.`,
  );
}

/** A calendar that cannot be read is reported, and the notes are imported without it. */
export function addCalendars(
  task: Task,
  builder: ParcelBuilder,
  linker: Linker,
  prefix: string,
): void {
  const { source, report } = task;
  source.claim(CALENDARIUM_FILE);
  const [unreadable, data] = tried(() => parseOrRefuse(pluginData, source.json(CALENDARIUM_FILE)));
  if (unreadable) return report.say(`Calendarium's calendars are left out. ${unreadable.message}`);
  for (const [index, given] of data.calendars.entries()) {
    const [refusal] = tried(() => {
      const foreign = parseOrRefuse(foreignCalendar, given);
      addCalendar(task, builder, linker, foreign, `${prefix}calendar:${foreign.id ?? index}`);
    });
    if (refusal)
      report.say(
        `Calendarium's calendar ${index + 1} and its events are left out. ${refusal.message}`,
      );
  }
}
