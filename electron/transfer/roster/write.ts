import { replaceLinks } from '#shared/markdown/links.ts';
import {
  readEntry,
  bodyOf,
  holdersOf,
  realmAmong,
  requireRow,
} from '#electron/core/entries/read.ts';
import { systemsOn } from '#electron/core/settings/systems.ts';
import type { ExportJob } from '../exporting/job.ts';
import { fieldHeader, KEY, NAME, rosterColumns } from './columns.ts';
import { writeKey } from './key.ts';
import { cellsOf, type Line, lineMaker } from './line.ts';
import { writeTable, type Written } from './table.ts';
import { escapeMarkdown } from '../markdown.ts';

interface Sheet {
  header: string[];
  rows: Written[][];
}

/** One column for each field name, and another wherever one entry has that name twice. */
function withFieldColumns(fixed: string[], lines: Line[]): Sheet {
  const positions = new Map<string, number[]>();
  const header = [...fixed];
  for (const { cells, fields } of lines) {
    for (const { name, value } of fields) {
      const taken = positions.get(name) ?? [];
      let position = taken.find((index) => cells[index] === undefined);
      if (position === undefined) {
        position = header.push(fieldHeader(name)) - 1;
        positions.set(name, [...taken, position]);
      }
      cells[position] = value;
    }
  }
  return { header, rows: lines.map(({ cells }) => header.map((_, index) => cells[index] ?? '')) };
}

/** Without keys, so that this copy can never change the entries that hold the secrets. */
function forPlayers({ context: { store, each }, reader, entries }: ExportJob): Sheet {
  // The cell is Markdown, in which a name must stay plain text.
  const withNames = (stored: string): string =>
    replaceLinks(reader.markdown(stored), ({ id = 0, label }) =>
      escapeMarkdown(label ?? reader.ref(id)?.name ?? ''),
    );
  const lines: Line[] = [];
  each('Exporting', entries, ({ id, name }) => {
    const holders = holdersOf(store, requireRow(store, id));
    const realm = holders.every((holder) => reader.ref(holder.id))
      ? realmAmong(holders)
      : undefined;
    lines.push({
      cells: [name, realm?.name, withNames(bodyOf(store, id))],
      fields: reader.fields(id, withNames),
    });
  });
  return withFieldColumns([NAME, 'Realm', 'Notes'], lines);
}

function forGameMaster({ context: { store, each }, entries }: ExportJob): Sheet {
  const known = rosterColumns(systemsOn(store));
  const columns = { ...known, all: known.all.filter(({ header }) => header !== KEY) };
  const toLine = lineMaker(store, columns);
  const [lines, keys]: [Line[], string[]] = [[], []];
  each('Exporting', entries, ({ id }) => {
    const line = toLine(readEntry(store, id));
    const uuid = store.value<string>('SELECT uuid FROM entries WHERE id = ?', id) ?? '';
    lines.push(line);
    keys.push(writeKey(uuid, cellsOf(columns, line)));
  });
  const { header, rows } = withFieldColumns(
    columns.all.map((column) => column.header),
    lines,
  );
  return { header: [...header, KEY], rows: rows.map((row, index) => [...row, keys[index]]) };
}

export function writeRoster(job: ExportJob, write: (text: string) => void): void {
  const { header, rows } = (job.reader.isGameMaster ? forGameMaster : forPlayers)(job);
  write(writeTable(header, rows));
}
