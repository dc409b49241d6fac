import type { Entry } from '../../../shared/model/entry.ts';
import type { TableQuery } from '../../../shared/model/table.ts';
import { readEntry } from '../../campaign/entries/read.ts';
import type { Context } from '../../campaign/handler.ts';
import { withNamedLinks } from '../../campaign/links/names.ts';
import { asPlayersSee, revealedOnly } from '../../campaign/players/projection.ts';
import { campaignNow } from '../../campaign/settings/clock.ts';
import { Selection } from '../../campaign/tables/selection.ts';
import { campaignCalendar } from '../../campaign/time/calendars.ts';
import { columnForHeader, FIELD_PREFIX, NAME, ROSTER_COLUMNS } from './columns.ts';

type Cells = (string | number | undefined)[];

interface Line {
  cells: Cells;
  fields: { name: string; value: string }[];
}

/** One column for each field name, and another wherever one entry has that name twice. */
function withFieldColumns(fixed: string[], lines: Line[]): { header: string[]; rows: Cells[] } {
  const positions = new Map<string, number[]>();
  const header = [...fixed];
  for (const { cells, fields } of lines) {
    for (const { name, value } of fields) {
      const taken = positions.get(name) ?? [];
      let position = taken.find((index) => cells[index] === undefined);
      if (position === undefined) {
        const ambiguous = columnForHeader(name) || name.startsWith(FIELD_PREFIX);
        position = header.push(ambiguous ? FIELD_PREFIX + name : name) - 1;
        positions.set(name, [...taken, position]);
      }
      cells[position] = value;
    }
  }
  return { header, rows: lines.map(({ cells }) => header.map((_, index) => cells[index] ?? '')) };
}

export function rosterTable(
  { store, each }: Context,
  { query, players, limit }: { query: TableQuery; players: boolean; limit?: number },
): { header: string[]; rows: Cells[]; total: number } {
  const now = campaignNow(store);
  const calendar = campaignCalendar(store);
  const toLine = (entry: Entry): Line | undefined => {
    if (!players) {
      const portable = { ...entry, body: withNamedLinks(store, entry.body) };
      return {
        cells: ROSTER_COLUMNS.map((column) => column.write(portable, now, calendar)),
        fields: entry.fields.map(({ name, value }) => ({
          name,
          value: withNamedLinks(store, value),
        })),
      };
    }
    const seen = asPlayersSee(store, entry);
    return seen && { cells: [seen.name, seen.realm, seen.body], fields: seen.fields };
  };
  const selection = new Selection(store, {
    ...(players ? revealedOnly(query) : query),
    list: 'roster',
  });
  const lines: Line[] = [];
  each('Exporting', selection.ids(0, limit), (id) => {
    const line = toLine(readEntry(store, id));
    if (line) lines.push(line);
  });
  const header = players ? [NAME, 'Realm', 'Notes'] : ROSTER_COLUMNS.map((column) => column.header);
  return { ...withFieldColumns(header, lines), total: selection.total() };
}
