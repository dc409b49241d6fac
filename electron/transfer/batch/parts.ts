// An entry is compared and updated part by part: each of its columns, each sheet, and its rows in
// each other table. So a note that was revealed or moved here can still take new text from its source.
import { crc32 } from 'node:zlib';
import { LISTED, type Store } from '#electron/core/file/store.ts';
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

const emptyWhole = (): WholeEntry => ({ entry: {}, parts: new Map() });

/** By id. `test` is SQL that follows the column which names a row's entry. */
function readWholes(
  store: Store,
  shapes: Shapes,
  test: string,
  given: unknown,
): Map<unknown, WholeEntry> {
  const wholes = new Map<unknown, WholeEntry>();
  for (const shape of shapes.values()) {
    if (!shape.owner) continue;
    for (const row of selectRows(store, shape, `${shape.owner} ${test}`, given)) {
      const whole = wholes.get(row[shape.owner]) ?? emptyWhole();
      wholes.set(row[shape.owner], whole);
      if (shape.name === 'entries') whole.entry = row;
      else addPart(whole, shape, row);
    }
  }
  return wholes;
}

export const storedWhole = (store: Store, shapes: Shapes, id: number): WholeEntry =>
  readWholes(store, shapes, '= +?', id).get(id) ?? emptyWhole();

export const storedWholes = (
  store: Store,
  shapes: Shapes,
  ids: number[],
): Map<unknown, WholeEntry> => readWholes(store, shapes, `IN ${LISTED}`, JSON.stringify(ids));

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
