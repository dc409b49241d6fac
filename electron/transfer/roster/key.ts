// The last cell of an exported row. It names the entry and holds a checksum of each other cell, so
// that an import can tell the cells that were edited in the file from those that changed here.
import { crc32 } from 'node:zlib';

/** The cells of a row that are not blank, each under a label that `labelsOf` gives. */
export type Cells = Map<string, string>;

export interface RowKey {
  uuid: string;
  /** Whether the cell held this when it was exported. */
  held(label: string, cell: string | undefined): boolean;
}

const [LABEL_DIGITS, CELL_DIGITS] = [3, 5];
const CHECKSUMS = new RegExp(`.{${LABEL_DIGITS + CELL_DIGITS}}`, 'g');
const KEY = new RegExp(`^(\\S+) ((?:[a-z\\d]{${LABEL_DIGITS + CELL_DIGITS}})+)$`);

const checksum = (text: string, digits: number): string =>
  (crc32(text) % 36 ** digits).toString(36).padStart(digits, '0');

const checksumOf = (label: string, cell: string): string =>
  checksum(label, LABEL_DIGITS) + checksum(cell, CELL_DIGITS);

/** Headers, told apart where one repeats. */
export function labelsOf(headers: string[]): string[] {
  const seen = new Map<string, number>();
  return headers.map((header) => {
    const earlier = seen.get(header) ?? 0;
    seen.set(header, earlier + 1);
    return earlier ? `${header}\n${earlier}` : header;
  });
}

export function writeKey(uuid: string, cells: Cells): string {
  return `${uuid} ${[...cells].map(([label, cell]) => checksumOf(label, cell)).join('')}`;
}

export function readKey(text: string): RowKey | undefined {
  const [, uuid, digits] = KEY.exec(text) ?? [];
  if (!uuid) return undefined;
  const checksums: string[] = digits?.match(CHECKSUMS) ?? [];
  return {
    uuid,
    held: (label, cell) =>
      cell
        ? checksums.includes(checksumOf(label, cell))
        : !checksums.some((one) => one.startsWith(checksum(label, LABEL_DIGITS))),
  };
}
