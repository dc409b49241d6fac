// An entry is compared and updated part by part: each of its columns, each sheet, and its rows in
// each other table. So a note that was revealed or moved here can still take new text from its source.
import { crc32 } from 'node:zlib';
import type { Store } from '#electron/core/file/store.ts';
import type { Digests, Row } from './batch.ts';
import { cellOf, selectRows, type Shape, type Shapes } from './shapes.ts';

/** An entry with the rows that belong to it. */
export interface WholeEntry {
  entry: Row;
  parts: Map<string, { shape: Shape; rows: Row[] }>;
}

const IDENTITY = new Set(['id', 'uuid', 'source']);
const BLANK = new Set<unknown>([undefined, null, '[]', '{}', 'hidden']);

export const valueColumns = (entries: Shape): string[] =>
  entries.columns.filter((column) => !IDENTITY.has(column));

export function addPart({ parts }: WholeEntry, shape: Shape, row: Row): void {
  const key = shape.name === 'sheets' ? `sheets.${row.system}` : shape.name;
  const part = parts.get(key);
  if (part) part.rows.push(row);
  else parts.set(key, { shape, rows: [row] });
}

export function storedWhole(store: Store, shapes: Shapes, id: number): WholeEntry {
  const whole: WholeEntry = { entry: {}, parts: new Map() };
  for (const shape of shapes.values()) {
    if (!shape.owner) continue;
    for (const row of selectRows(store, shape, `${shape.owner} = +?`, id)) {
      if (shape.name === 'entries') whole.entry = row;
      else addPart(whole, shape, row);
    }
  }
  return whole;
}

/** The same for two rows that differ only in their own id. */
export function contentOf(shape: Shape, row: Row): string {
  let content = '';
  for (const column of shape.columns)
    if (column !== 'id') content += `${cellOf(shape, row, column)}\0`;
  return content;
}

export const columnDigest = (cell: Row[string]): number => crc32(String(cell));

/** As `digestsOf` gives it for an entry with this text. */
export const bodyDigest = (id: number, text: string): number => crc32(`${id}\0${text}\0`);

export function digestsOf(columns: string[], { entry, parts }: WholeEntry): Digests {
  const digests: Digests = {};
  for (const column of columns) {
    if (!BLANK.has(entry[column])) digests[column] = columnDigest(entry[column]);
  }
  for (const [key, { shape, rows }] of parts) {
    const contents = rows.map((row) => contentOf(shape, row));
    digests[key] = crc32((shape.numbered ? contents : contents.sort()).join(''));
  }
  return digests;
}
