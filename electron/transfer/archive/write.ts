import { MIGRATIONS } from '#electron/core/file/schema.ts';
import type { Context } from '#electron/core/handler.ts';
import { pictureHashes } from '../batch/collect.ts';
import type { OutsideEntry, Row, Tables } from '../batch/batch.ts';
import type { Present } from '../batch/present.ts';
import { ARCHIVE_FORMAT, nested } from './format.ts';

export interface Archive {
  tables: Tables;
  whole?: boolean;
  outside?: Record<number, OutsideEntry>;
  versions?: Row[];
  present?: Present;
}

/** A row a line, written as it goes, so that two exports can be compared line by line. */
export function writeArchive(
  { store, reader, each }: Context,
  { tables, whole = false, outside = {}, versions = [], present }: Archive,
  write: (text: string) => void,
): void {
  const json = JSON.stringify;
  const writeRows = (name: string, rows: Row[]): void =>
    each('Exporting', rows, (row, index) =>
      write(`${index ? ',' : ''}\n${json(nested(store.tables.get(name), row))}`),
    );

  const head = { format: ARCHIVE_FORMAT, version: MIGRATIONS.length, whole, outside, present };
  write(json(head).slice(0, -1));
  write(',\n"tables":{');
  for (const [index, [name, rows]] of Object.entries(tables).entries()) {
    write(`${index ? ',' : ''}\n${json(name)}:[`);
    writeRows(name, rows);
    write(']');
  }
  write('},\n"versions":[');
  writeRows('versions', versions);
  write('],\n"pictures":{');
  let separator = '';
  each(
    'Exporting pictures',
    [...pictureHashes([...Object.values(tables), versions].flat())],
    (hash) => {
      const picture = reader.encodedPicture(hash);
      if (!picture) return;
      write(`${separator}\n${json(hash)}:"${picture.base64}"`);
      separator = ',';
    },
  );
  write('}}\n');
}
