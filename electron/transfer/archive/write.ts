import { StringDecoder } from 'node:string_decoder';
import { MIGRATIONS } from '#electron/core/file/schema.ts';
import type { Context } from '#electron/core/handler.ts';
import { pictureHashes, type TablesToRead } from '../batch/collect.ts';
import type { OutsideEntry, Row } from '../batch/batch.ts';
import type { Present } from '../batch/present.ts';
import type { Write } from '../exporting/disk.ts';
import { ARCHIVE_FORMAT, nested } from './format.ts';

export interface Archive {
  tables: TablesToRead;
  /** How many entries it holds. */
  size: number;
  whole?: boolean;
  outside?: Record<number, OutsideEntry>;
  versions?: Iterable<Row>;
  present?: Present;
}

const json = JSON.stringify;

/** The tables that have about a row for each entry, and so take the time. */
const STAGES: Record<string, string> = {
  entries: 'Exporting entries',
  bodies: 'Exporting notes',
  sheets: 'Exporting sheets',
};

function writePictures({ reader, each }: Context, hashes: string[], write: Write): void {
  let separator = '';
  each('Exporting pictures', hashes, (hash) => {
    const picture = reader.pictureInPieces(hash);
    if (!picture) return;
    write(`${separator}\n${json(hash)}:"`);
    const base64 = new StringDecoder('base64');
    for (const piece of picture.pieces) write(base64.write(piece));
    write(`${base64.end()}"`);
    separator = ',';
  });
}

/** A row a line, written as it is read, so that two exports can be compared line by line. */
export function writeArchive(
  context: Context,
  { tables, size, whole = false, outside = {}, versions = [], present }: Archive,
  write: Write,
): void {
  const hashes = new Set<string>();
  /** Writes nothing of a table that has no rows, and says whether it had any. */
  function writeRows(name: string, rows: Iterable<Row>, opening = ''): boolean {
    const table = context.store.tables.get(name);
    let done = 0;
    for (const row of rows) {
      context.progress(STAGES[name] ?? 'Exporting the rest', done, Math.max(size, done + 1));
      write(`${done++ > 0 ? ',' : opening}\n${json(nested(table, row))}`);
      for (const hash of pictureHashes([row])) hashes.add(hash);
    }
    return done > 0;
  }

  const head = { format: ARCHIVE_FORMAT, version: MIGRATIONS.length, whole, outside, present };
  write(`${json(head).slice(0, -1)},\n"tables":{`);
  let separator = '';
  for (const [name, rows] of Object.entries(tables)) {
    if (!writeRows(name, rows, `${separator}\n${json(name)}:[`)) continue;
    write(']');
    separator = ',';
  }
  write('},\n"versions":[');
  writeRows('versions', versions);
  write('],\n"pictures":{');
  writePictures(context, [...hashes], write);
  write('}}\n');
}
