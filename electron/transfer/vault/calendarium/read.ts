import { partition } from 'es-toolkit';
import { CALENDARIUM_FILE } from '#shared/features/transfer/sourcePath.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { campaignCalendar } from '#electron/core/settings/calendars.ts';
import { escapeMarkdown, paragraphs } from '#electron/transfer/markdown.ts';
import type { BatchBuilder } from '#electron/transfer/batch/builder.ts';
import { addEvent, installCalendar, placeCalendar } from '#electron/transfer/batch/calendars.ts';
import { type ImportTask, tried } from '#electron/transfer/reading.ts';
import type { Linker } from '../links.ts';
import {
  type ForeignCalendar,
  foreignCalendar,
  foreignEvent,
  type ForeignEvent,
  pluginData,
} from './data.ts';
import { convert, type Converted } from './definition.ts';
import { patternOf, timingsOf } from './events.ts';
import { type NoteEvent, readPattern } from './notes.ts';

const FIXED_LENGTH = 'Repeating events that span a leap day always last as long as the first time';

const notesOf = (description: string | undefined, category: string | null | undefined): string =>
  paragraphs(description, category && `*${escapeMarkdown(category)}*`);

/** A calendar as the events of notes find it. */
interface Added extends Converted {
  id?: string | null;
  name?: string | null;
  realmId: number | null;
}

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
  task: ImportTask,
  builder: BatchBuilder,
  linker: Linker,
  foreign: ForeignCalendar,
  source: string,
): Added {
  const { report } = task;
  const title = foreign.name || 'Calendar';
  const placement = placeCalendar(task, builder, source);
  const { isMain } = placement;
  const converted = convert(foreign, placement, (difference) =>
    report.list(`In ${title}`, difference),
  );
  const { calendar } = converted;

  const id = builder.newId();
  const realmId = isMain ? null : id;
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
    const notes = notesOf(text(event.description), category);
    const [refusal, isDated] = tried(() => {
      const [date, end] = [event.date, event.end].map((one) => patternOf(one, converted));
      if (!date) return false;
      const values = { name, notes, entry_id: about?.id ?? id, realm_id: realmId };
      addEvent(
        builder,
        timingsOf(date, end, calendar, () => report.list(FIXED_LENGTH, name)),
        values,
      );
      return true;
    });
    if (isDated) continue;
    const dates = [event.date, event.end].flatMap((one) =>
      one ? `\`${JSON.stringify(one)}\`` : [],
    );
    const when =
      refusal &&
      `Its date in Calendarium: ${dates.join(' to ')}. ${escapeMarkdown(refusal.message)}`;
    undated.push(paragraphs(`### ${escapeMarkdown(name)}`, when, notes));
    report.list(
      `Events without a date that Arbiter can show are listed in the notes of ${title}`,
      name,
    );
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

  installCalendar(task, builder, placement, { id, title, calendar });
  return { ...converted, id: foreign.id, name: foreign.name, realmId };
}

/** The plugin's default comes first. One that cannot be read is reported, and the notes are imported without it. */
function addPluginCalendars(
  task: ImportTask,
  builder: BatchBuilder,
  linker: Linker,
  prefix: string,
): Added[] {
  const { source, report } = task;
  source.claim(CALENDARIUM_FILE);
  const [unreadable, data] = tried(() => parseOrRefuse(pluginData, source.json(CALENDARIUM_FILE)));
  if (unreadable) {
    report.say(`Calendarium's calendars are left out. ${unreadable.message}`);
    return [];
  }
  const added = data.calendars.flatMap((given, index) => {
    const [refusal, one] = tried(() => {
      const foreign = parseOrRefuse(foreignCalendar, given);
      return addCalendar(
        task,
        builder,
        linker,
        foreign,
        `${prefix}calendar:${foreign.id ?? index}`,
      );
    });
    if (refusal)
      report.say(
        `Calendarium's calendar ${index + 1} and its events are left out. ${refusal.message}`,
      );
    return one ?? [];
  });
  return partition(added, ({ id }) => !!id && id === data.defaultCalendar).flat();
}

function addNoteEvent(
  { report }: ImportTask,
  builder: BatchBuilder,
  event: NoteEvent,
  added: Added | undefined,
): void {
  if (!added) throw new Refusal('Its calendar is not in the vault, or cannot be read.');
  const end = event.end ? readPattern(event.end, added) : undefined;
  const timings = timingsOf(readPattern(event.date, added), end, added.calendar, () =>
    report.list(FIXED_LENGTH, event.name),
  );
  addEvent(builder, timings, {
    name: event.name,
    notes: notesOf(event.description, event.category),
    entry_id: event.entryId,
    realm_id: added.realmId,
  });
}

/** The plugin's calendars and events, and the events that the notes declare. */
export function addCalendars(
  task: ImportTask,
  builder: BatchBuilder,
  linker: Linker,
  prefix: string,
  events: NoteEvent[],
): void {
  const { store, source, report } = task;
  const hasPlugin = source.has(CALENDARIUM_FILE);
  const calendars = hasPlugin ? addPluginCalendars(task, builder, linker, prefix) : [];
  const calendar = campaignCalendar(store);
  const monthNumbers = calendar.definition.months.map((_, index) => index + 1);
  const calendarFor = ({ calendar: wanted, path }: NoteEvent): Added | undefined => {
    if (hasPlugin) return calendars.find(({ name }) => !wanted || name === wanted);
    report.list(
      "Without Calendarium's settings, the campaign's calendar dates the events of",
      path,
    );
    return { calendar, monthNumbers, realmId: null };
  };
  for (const event of events) {
    const [refusal] = tried(() => addNoteEvent(task, builder, event, calendarFor(event)));
    if (refusal)
      report.say(`The date "${event.date}" in ${event.path} makes no event. ${refusal.message}`);
  }
}
