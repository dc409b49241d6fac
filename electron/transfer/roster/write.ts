import { replaceLinks } from '#shared/markdown/links.ts';
import {
  readEntry,
  bodyOf,
  holdersOf,
  realmAmong,
  type EntryRow,
} from '#electron/core/entries/read.ts';
import { systemsOn } from '#electron/core/settings/systems.ts';
import type { Write } from '../exporting/disk.ts';
import { type ExportJob, inRuns } from '../exporting/job.ts';
import { fieldHeader, KEY, NAME, rosterColumns } from './columns.ts';
import { labelsOf, writeKey } from './key.ts';
import { cellsOf, type Line, lineMaker } from './line.ts';
import { writeRow, type Written } from './table.ts';
import { escapeMarkdown } from '../markdown.ts';

/** The columns of the fields stand between the first ones and the last. */
interface Sheet {
  first: string[];
  last: string[];
  linesOf(rows: EntryRow[]): (Line & { last: Written[] })[];
}

/** Without keys, so that this copy can never change the entries that hold the secrets. */
function forPlayers({ reader }: ExportJob): Sheet {
  const { store } = reader;
  // The cell is Markdown, in which a name must stay plain text.
  const withNames = (stored: string): string =>
    replaceLinks(reader.markdown(stored), ({ id = 0, label }) =>
      escapeMarkdown(label ?? reader.ref(id)?.name ?? ''),
    );
  return {
    first: [NAME, 'Realm', 'Notes'],
    last: [],
    linesOf: (rows) =>
      rows.map((row) => {
        const holders = holdersOf(store, row);
        const realm = holders.every((holder) => reader.ref(holder.id))
          ? realmAmong(holders)
          : undefined;
        return {
          cells: [row.name, realm?.name, withNames(bodyOf(store, row.id))],
          fields: reader.fields(row.id, withNames),
          last: [],
        };
      }),
  };
}

function forGameMaster({ context: { store } }: ExportJob): Sheet {
  const known = rosterColumns(systemsOn(store));
  const columns = { ...known, all: known.all.filter(({ header }) => header !== KEY) };
  const toLine = lineMaker(store, columns);
  return {
    first: columns.all.map(({ header }) => header),
    last: [KEY],
    linesOf: (rows) =>
      rows
        .map(({ id }) => ({
          entry: readEntry(store, id),
          uuid: store.value<string>('SELECT uuid FROM entries WHERE id = ?', id) ?? '',
        }))
        .map(({ entry, uuid }) => ({ line: toLine(entry), uuid }))
        .map(({ line, uuid }) => ({ ...line, last: [writeKey(uuid, cellsOf(columns, line))] })),
  };
}

/** There is a column for each field name, and another wherever one entry has that name twice. */
function byColumn<Field extends { name: string }>(fields: Field[]): Map<string, Field> {
  const labels = labelsOf(fields.map(({ name }) => JSON.stringify(name)));
  return new Map(fields.map((field, index) => [labels[index] ?? '', field]));
}

export function writeRoster(job: ExportJob, write: Write): void {
  const { reader, entries } = job;
  const { first, last, linesOf } = (reader.isGameMaster ? forGameMaster : forPlayers)(job);
  const names = new Map<string, string>();
  for (const { id } of entries)
    for (const [column, { name }] of byColumn(reader.fields(id, String))) names.set(column, name);

  // Without a byte-order mark, Excel misreads accents.
  write(`\uFEFF${writeRow([...first, ...Array.from(names.values(), fieldHeader), ...last])}`);
  inRuns(job, linesOf, (line) => {
    const fields = byColumn(line.fields);
    const values = Array.from(names.keys(), (column) => fields.get(column)?.value);
    write(writeRow([...line.cells, ...values, ...line.last].map((cell) => cell ?? '')));
  });
}
