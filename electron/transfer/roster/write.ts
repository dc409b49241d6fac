import { replaceLinks } from '#shared/markdown/links.ts';
import {
  readEntry,
  bodyOf,
  holdersOf,
  realmAmong,
  requireRow,
} from '#electron/core/entries/read.ts';
import { systemsOn } from '#electron/core/settings/systems.ts';
import type { Write } from '../exporting/disk.ts';
import type { ExportJob } from '../exporting/job.ts';
import { fieldHeader, KEY, NAME, rosterColumns } from './columns.ts';
import { labelsOf, writeKey } from './key.ts';
import { cellsOf, type Line, lineMaker } from './line.ts';
import { writeRow, type Written } from './table.ts';
import { escapeMarkdown } from '../markdown.ts';

/** The columns of the fields stand between the first ones and the last. */
interface Sheet {
  first: string[];
  last: string[];
  lineOf(id: number): Line & { last: Written[] };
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
    lineOf(id) {
      const row = requireRow(store, id);
      const holders = holdersOf(store, row);
      const realm = holders.every((holder) => reader.ref(holder.id))
        ? realmAmong(holders)
        : undefined;
      return {
        cells: [row.name, realm?.name, withNames(bodyOf(store, id))],
        fields: reader.fields(id, withNames),
        last: [],
      };
    },
  };
}

function forGameMaster({ context: { store } }: ExportJob): Sheet {
  const known = rosterColumns(systemsOn(store));
  const columns = { ...known, all: known.all.filter(({ header }) => header !== KEY) };
  const toLine = lineMaker(store, columns);
  return {
    first: columns.all.map(({ header }) => header),
    last: [KEY],
    lineOf(id) {
      const line = toLine(readEntry(store, id));
      const uuid = store.value<string>('SELECT uuid FROM entries WHERE id = ?', id) ?? '';
      return { ...line, last: [writeKey(uuid, cellsOf(columns, line))] };
    },
  };
}

/** There is a column for each field name, and another wherever one entry has that name twice. */
function byColumn<Field extends { name: string }>(fields: Field[]): Map<string, Field> {
  const labels = labelsOf(fields.map(({ name }) => JSON.stringify(name)));
  return new Map(fields.map((field, index) => [labels[index] ?? '', field]));
}

export function writeRoster(job: ExportJob, write: Write): void {
  const { context, reader, entries } = job;
  const { first, last, lineOf } = (reader.isGameMaster ? forGameMaster : forPlayers)(job);
  const names = new Map<string, string>();
  for (const { id } of entries)
    for (const [column, { name }] of byColumn(reader.fields(id, String))) names.set(column, name);

  // Without a byte-order mark, Excel misreads accents.
  write(`\uFEFF${writeRow([...first, ...Array.from(names.values(), fieldHeader), ...last])}`);
  context.each('Exporting', entries, ({ id }) => {
    const line = lineOf(id);
    const fields = byColumn(line.fields);
    const values = Array.from(names.keys(), (column) => fields.get(column)?.value);
    write(writeRow([...line.cells, ...values, ...line.last].map((cell) => cell ?? '')));
  });
}
