// The events that a note declares: with `fc-` keys in its front matter, or as `<span data-date="…">` in its text.
import { Refusal } from '#shared/refusal.ts';
import type { Content, Note } from '../note.ts';
import type { Converted } from './definition.ts';
import type { Bounds, Pattern } from './events.ts';

const SPAN = /<(?:span|div)\s([^<>]*)>([^<]*)/gi;
const ATTRIBUTE = /\bdata-(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
/** A dash that is no minus sign and stands in no range. */
const BETWEEN_PARTS = /(?!^)[-–—](?![^[]*\])/;

export interface NoteEvent {
  entryId: number;
  path: string;
  /** The name of its calendar, if it gives one. */
  calendar?: string;
  name: string;
  /** Markdown whose links are resolved already. */
  description?: string;
  category?: string;
  date: string;
  end?: string;
}

export function eventsIn(
  { path, draft }: Note,
  { body, fields }: Content,
  entryId: number,
): NoteEvent[] {
  const key = (name: string): string | undefined =>
    fields.find((field) => field.name === `fc-${name}`)?.value.trim() || undefined;
  if ((key('ignore') ?? 'false') !== 'false') return [];
  const own = {
    date: key('date') ?? key('start'),
    end: key('end'),
    name: key('display-name'),
    category: key('category'),
    description: key('description'),
  };
  const spans = [...body.matchAll(SPAN)].map(([, attributes = '', description]) => ({
    ...Object.fromEntries(
      [...attributes.matchAll(ATTRIBUTE)].map(([, name, double, single]) => [
        name,
        double ?? single,
      ]),
    ),
    description: description?.trim(),
  }));
  return [own, ...spans].flatMap(({ date, name, calendar, ...rest }: Partial<NoteEvent>) =>
    date
      ? {
          ...rest,
          entryId,
          path,
          date,
          name: name || draft.name,
          calendar: calendar ?? key('calendar'),
        }
      : [],
  );
}

/** "412-3-9", "412-Thaw", "*-3-[9-12]", or a map of the three parts as a field spells it. */
export function readPattern(written: string, { calendar, monthNumbers }: Converted): Pattern {
  const isMap = /\b(?:year|month|day): /.test(written);
  const [year = '', month = '1', day = '1'] = isMap
    ? ['year', 'month', 'day'].map(
        (part) => new RegExp(`${part}: ([^;]+)`).exec(written)?.[1] ?? '*',
      )
    : written.split(BETWEEN_PARTS);

  const number = (text: string): number => {
    // A date that a program wrote may go on with a time.
    if (/^-?\d{1,9}(?:[T ]\d\d:.*)?$/.test(text)) return Number.parseInt(text);
    throw new Refusal(`"${text}" is not a number.`);
  };
  const monthNumber = (text: string): number => {
    const names = calendar.definition.months.map(({ name }) => name.toLowerCase());
    const wanted = text.toLowerCase();
    const found = /^\d+$/.test(text)
      ? monthNumbers[Number(text) - 1]
      : names.indexOf(wanted) + 1 || names.findIndex((name) => name.startsWith(wanted)) + 1;
    if (!found) throw new Refusal(`There is no month ${text}.`);
    return found;
  };
  const bounds = (part: string, read: (text: string) => number): Bounds => {
    const [, first = part, last = part] = /^\s*\[(.+?)[-–—](.+)\]\s*$/.exec(part) ?? [];
    return [first, last].map((text) =>
      text.trim() === '*' ? undefined : read(text.trim()),
    ) as Bounds;
  };
  return {
    year: bounds(year, number),
    month: bounds(month, monthNumber),
    day: bounds(day, number),
  };
}
