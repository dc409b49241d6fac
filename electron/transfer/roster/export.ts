import type { Entry } from '../../../shared/model/entry.ts';
import type { TableQuery } from '../../../shared/model/table.ts';
import { readEntry } from '../../campaign/entries/read.ts';
import type { Context } from '../../campaign/handler.ts';
import { asPlayersSee } from '../../campaign/players/projection.ts';
import { campaignNow } from '../../campaign/settings/clock.ts';
import { Selection } from '../../campaign/tables/selection.ts';
import { writeTable } from '../csv/table.ts';
import { columnForHeader, FIELD_PREFIX, NAME, ROSTER_COLUMNS } from './columns.ts';

interface Line {
  cells: (string | number | undefined)[];
  fields: { name: string; value: string }[];
}

/** One column for each field name, and another wherever one entry has that name twice. */
function withFieldColumns(header: string[], lines: Line[]): string {
  const positions = new Map<string, number[]>();
  const headers = [...header];
  for (const { cells, fields } of lines) {
    for (const { name, value } of fields) {
      const taken = positions.get(name) ?? [];
      let position = taken.find((index) => cells[index] === undefined);
      if (position === undefined) {
        const ambiguous = columnForHeader(name) || name.startsWith(FIELD_PREFIX);
        position = headers.push(ambiguous ? FIELD_PREFIX + name : name) - 1;
        positions.set(name, [...taken, position]);
      }
      cells[position] = value;
    }
  }
  return writeTable(
    headers,
    lines.map(({ cells }) => headers.map((_, index) => cells[index])),
  );
}

export function exportRoster(
  { store, each }: Context,
  query: TableQuery,
  players: boolean,
): { csv: string; rows: number } {
  const now = campaignNow(store);
  const toLine = (entry: Entry): Line | undefined => {
    if (!players)
      return {
        cells: ROSTER_COLUMNS.map((column) => column.write(entry, now)),
        fields: entry.fields,
      };
    const seen = asPlayersSee(store, entry);
    return seen && { cells: [seen.name, seen.realm, seen.body], fields: seen.fields };
  };
  const lines: Line[] = [];
  // An order by a hidden value would give that value away.
  const ids = new Selection(store, players ? { ...query, sort: undefined } : query).ids();
  each('Exporting', ids, (id) => {
    const line = toLine(readEntry(store, id));
    if (line) lines.push(line);
  });
  const header = players ? [NAME, 'Realm', 'Notes'] : ROSTER_COLUMNS.map((column) => column.header);
  return { csv: withFieldColumns(header, lines), rows: lines.length };
}
