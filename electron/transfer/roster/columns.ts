import { isPlainObject, memoize, sortBy } from 'es-toolkit';
import { weakMemoize } from '#shared/weakMemoize.ts';
import {
  aliases,
  body,
  type Entry,
  type EntryDraft,
  entryName,
  tags,
} from '#shared/model/entry.ts';
import { CHARACTERS, type Kind, KINDS } from '#shared/model/kinds.ts';
import type { Values } from '#shared/model/list.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { ageAt, birthForAge, formatDate, parseDate } from '#shared/rules/calendar/date.ts';
import type { Calendar } from '#shared/rules/calendar/calendar.ts';
import type { Charts } from '#shared/rules/chart.ts';
import { allSystems } from '#shared/rules/loadedSystems.ts';
import type { RuleSystem } from '#shared/rules/system.ts';
import { matchKey } from '#shared/text/fold.ts';
import { readAge } from './birth.ts';
import { readRest, type Rest, writeRest } from './rest.ts';

/** One row of a roster file, with other entries still named rather than found. */
export interface RosterRow extends EntryDraft {
  realm?: string;
  place?: string;
  birthRealm?: string;
  bands: { kind: Kind; name: string }[];
  rest?: Rest;
}

export interface Reading {
  row: RosterRow;
  now: number;
  calendar: Calendar;
  charts: Charts;
  warn(warning: string): void;
  /** The cell is as Arbiter exported it, and so means just what it says. */
  exact?: boolean;
}

export interface RosterColumn {
  header: string;
  synonyms?: string[];
  /** The rule system whose sheet it fills. */
  system?: string;
  isWorkedOut?: true;
  /** Free text, in which a dash or "n/a" is meant as written. */
  literal?: boolean;
  read(cell: string, reading: Reading): void;
  /** `listed` gives what lists show of the entry's sheets, by rule system. */
  write(
    entry: Entry,
    now: number,
    calendar: Calendar,
    listed: () => Values,
  ): string | number | undefined;
  writeSheet?(sheet: unknown): string | number | undefined;
}

const MAX_NAMES = 200;
const TOO_MANY = `A cell can list at most ${MAX_NAMES} names.`;

/** How people write "nothing here". */
export const BLANK = /^(?:[-–—?]+|#?n\/a|null)$/i;

const BETWEEN_SEMICOLONS = /(?:\\[\\;]|[^;])+/g;

/** Commas separate only where semicolons do not, so that an item can hold a comma. `\;` is no separator. */
function splitList(cell: string): string[] {
  if (cell.length > MAX_NAMES * 1000) throw new Refusal(TOO_MANY);
  const items = (cell.includes(';') ? (cell.match(BETWEEN_SEMICOLONS) ?? []) : cell.split(/[,\n]/))
    .map((item) => item.trim().replace(/\\([\\;])/g, '$1'))
    .filter(Boolean);
  if (items.length > MAX_NAMES) throw new Refusal(TOO_MANY);
  return items;
}

/** A lone item ends in a semicolon wherever it would be split, or taken for a blank. */
function joinList(items: string[]): string {
  const cell = items.map((item) => item.replace(/[\\;]/g, '\\$&')).join('; ');
  return items.length === 1 && (/[,\n]/.test(cell) || BLANK.test(cell)) ? `${cell};` : cell;
}

function nameColumn(
  header: string,
  synonyms: string[],
  key: 'name' | 'realm' | 'place' | 'birthRealm',
  write: RosterColumn['write'],
): RosterColumn {
  const read: RosterColumn['read'] = (cell, { row, exact }) => {
    row[key] = parseOrRefuse(entryName, exact ? cell : cell.replace(/\s+/g, ' '));
  };
  return { header, synonyms, literal: key === 'name', read, write };
}

function bandColumn(kind: 'faction' | 'group'): RosterColumn {
  return {
    header: `${KINDS[kind].name}s`,
    synonyms: [kind],
    read(cell, { row }) {
      row.bands.push(
        ...splitList(cell).map((name) => ({ kind, name: parseOrRefuse(entryName, name) })),
      );
    },
    write: ({ relations }) =>
      joinList(
        relations
          .filter(({ other }) => other.kind === kind && !other.trashed)
          .map(({ other }) => other.name),
      ),
  };
}

const sheetColumns = ({ id, sheets: { character } }: RuleSystem): RosterColumn[] =>
  (character?.csv ?? []).map((column): RosterColumn => ({
    header: column.header,
    synonyms: column.synonyms,
    system: id,
    isWorkedOut: column.isWorkedOut,
    read(cell, { row, warn, charts }) {
      const sheet = ((row.sheets ??= {})[id] ??= {});
      for (const [key, value] of Object.entries(column.read(cell, warn, charts))) {
        // Each stat has a column, and they share one object.
        sheet[key] = isPlainObject(sheet[key]) ? Object.assign(sheet[key], value) : value;
      }
    },
    write: ({ sheets }, _now, _calendar, listed) =>
      sheets[id] ? column.write(sheets[id], () => listed()[id] as Values) : undefined,
    writeSheet: column.write,
  }));

export const NAME = 'Name';
export const KEY = 'Arbiter key';
export const REST = 'Arbiter data';

const columnsWith = (systems: RuleSystem[]): RosterColumn[] => [
  nameColumn(NAME, ['NPC name', 'Character name', 'Full name'], 'name', ({ name }) => name),
  {
    header: 'Played as',
    read(cell, { row }) {
      const kind = CHARACTERS.find((known) =>
        [known, matchKey(KINDS[known].name)].includes(matchKey(cell)),
      );
      if (!kind) throw new Refusal(`"${cell}" is neither "NPC" nor "Player character".`);
      row.kind = kind;
    },
    write: ({ kind }) => KINDS[kind].name,
  },
  {
    header: 'Aliases',
    synonyms: ['Alias'],
    read: (cell, { row }) => void (row.aliases = parseOrRefuse(aliases, splitList(cell))),
    write: (entry) => joinList(entry.aliases),
  },
  nameColumn('Realm', [], 'realm', ({ realm }) => realm?.name),
  nameColumn('Place', [], 'place', ({ path: [place] }) =>
    place?.kind === 'place' && !place.trashed ? place.name : undefined,
  ),
  nameColumn('Birth realm', [], 'birthRealm', ({ origin }) => origin?.name),
  {
    header: 'Age',
    read(cell, { row, now, calendar }) {
      const years = readAge(cell);
      // A birth date, in whichever column it stands, is the more exact of the two.
      row.details ??= { bornAt: birthForAge(years, now, calendar) };
    },
    write: ({ details: { bornAt } }, now, calendar) =>
      bornAt === undefined || bornAt > now ? undefined : ageAt(bornAt, now, calendar),
  },
  {
    header: 'Birth date',
    read: (cell, { row, calendar }) => void (row.details = { bornAt: parseDate(cell, calendar) }),
    write: ({ details: { bornAt } }, _now, calendar) =>
      bornAt === undefined ? undefined : formatDate(bornAt, calendar),
  },
  ...systems.flatMap(sheetColumns),
  bandColumn('faction'),
  bandColumn('group'),
  {
    header: 'Tags',
    synonyms: ['Tag'],
    read: (cell, { row }) => void (row.tags = parseOrRefuse(tags, splitList(cell))),
    write: (entry) => joinList(entry.tags),
  },
  {
    header: 'Visibility',
    read(cell, { row, warn }) {
      const word = matchKey(cell);
      row.visibility = word === 'players' ? 'players' : 'hidden';
      if (word !== row.visibility)
        warn(`The visibility "${cell}" is not "players", so it counts as hidden.`);
    },
    write: ({ visibility }) => visibility,
  },
  {
    header: 'Notes',
    synonyms: ['Note'],
    literal: true,
    read: (cell, { row }) => void (row.body = parseOrRefuse(body, cell)),
    write: (entry) => entry.body,
  },
  {
    header: REST,
    read(cell, { row, warn }) {
      row.rest = readRest(cell);
      if (!row.rest)
        warn(`The ${REST} of ${row.name} is damaged, so only the other cells are taken.`);
    },
    write: writeRest,
  },
  // It tells of the other cells, so it is read and written apart from them.
  { header: KEY, read: () => {}, write: () => undefined },
];

export interface RosterColumns {
  all: RosterColumn[];
  /** Also reads a header that gives both spellings, such as "Might (MI)". */
  forHeader(header: string): RosterColumn | undefined;
}

/** The columns of any roster, and those of these rule systems. */
export function rosterColumns(on: RuleSystem[]): RosterColumns {
  const all = columnsWith(on);
  // Where two systems share a synonym, the first has it, and none takes one from the entry itself.
  const byHeader = new Map(
    sortBy(all, [({ system }) => Number(system !== undefined)])
      .toReversed()
      .flatMap((column) =>
        [column.header, ...(column.synonyms ?? [])].map(
          (name) => [matchKey(name), column] as const,
        ),
      ),
  );
  return {
    all,
    forHeader: memoize((header: string) => {
      const [outer, inner] = header.split('(').map((part) => byHeader.get(matchKey(part)));
      return byHeader.get(matchKey(header)) ?? (outer === inner ? outer : undefined);
    }),
  };
}

/** Marks a free field whose name would otherwise be read as a column that we know. */
export const FIELD_PREFIX = 'Field: ';

const columnsOf = weakMemoize(rosterColumns);

/** The same whichever systems are on, since they may be others when the file is read. */
export const fieldHeader = (name: string): string =>
  columnsOf(allSystems()).forHeader(name) || name.startsWith(FIELD_PREFIX)
    ? FIELD_PREFIX + name
    : name;

export function systemOfHeader(header: string): RuleSystem | undefined {
  return allSystems().find(({ id }) => id === columnsOf(allSystems()).forHeader(header)?.system);
}
