import type { Entry } from '../../../shared/model/entry.ts';
import { readEntry } from '../../campaign/entries/read.ts';
import { withNamedLinks } from '../../campaign/links/names.ts';
import { asPlayersSee } from '../../campaign/players/projection.ts';
import { campaignNow } from '../../campaign/settings/clock.ts';
import { systemsOn } from '../../campaign/systems/on.ts';
import { campaignCalendar } from '../../campaign/time/calendars.ts';
import type { Errand } from '../out/errand.ts';
import { FIELD_PREFIX, NAME, type RosterColumns, rosterColumns } from './columns.ts';
import { writeTable } from './table.ts';

type Cells = (string | number | undefined)[];

interface Line {
  cells: Cells;
  fields: { name: string; value: string }[];
}

/** One column for each field name, and another wherever one entry has that name twice. */
function withFieldColumns(
  columns: RosterColumns,
  fixed: string[],
  lines: Line[],
): { header: string[]; rows: Cells[] } {
  const positions = new Map<string, number[]>();
  const header = [...fixed];
  for (const { cells, fields } of lines) {
    for (const { name, value } of fields) {
      const taken = positions.get(name) ?? [];
      let position = taken.find((index) => cells[index] === undefined);
      if (position === undefined) {
        const ambiguous = columns.forHeader(name) || name.startsWith(FIELD_PREFIX);
        position = header.push(ambiguous ? FIELD_PREFIX + name : name) - 1;
        positions.set(name, [...taken, position]);
      }
      cells[position] = value;
    }
  }
  return { header, rows: lines.map(({ cells }) => header.map((_, index) => cells[index] ?? '')) };
}

export function writeRoster(
  { context: { store, each }, entries, players }: Errand,
  write: (text: string) => void,
): void {
  const [now, calendar, columns] = [
    campaignNow(store),
    campaignCalendar(store),
    rosterColumns(systemsOn(store)),
  ];
  const toLine = (entry: Entry): Line | undefined => {
    if (players) {
      const seen = asPlayersSee(store, entry);
      return seen && { cells: [seen.name, seen.realm, seen.body], fields: seen.fields };
    }
    const portable = { ...entry, body: withNamedLinks(store, entry.body) };
    return {
      cells: columns.all.map((column) => column.write(portable, now, calendar)),
      fields: entry.fields.map(({ name, value }) => ({
        name,
        value: withNamedLinks(store, value),
      })),
    };
  };
  const lines: Line[] = [];
  each('Exporting', entries, ({ id }) => {
    const line = toLine(readEntry(store, id));
    if (line) lines.push(line);
  });
  const fixed = players ? [NAME, 'Realm', 'Notes'] : columns.all.map((column) => column.header);
  const { header, rows } = withFieldColumns(columns, fixed, lines);
  write(writeTable(header, rows));
}
