// Reads a LevelDB folder from the bytes of its files. LevelDB itself locks and rewrites a folder
// that it opens, and cannot open one inside a zip. The layout: github.com/google/leveldb/tree/main/doc
import { uncompress } from 'snappyjs';
import { IMPORT_LIMITS } from '#shared/features/transfer/commands.ts';
import { messageOf, Refusal } from '#shared/refusal.ts';
import { assertSize } from '#shared/values.ts';

const LOG = { block: 32_768, header: 7, whole: 1, last: 4 };
const TABLE = { footer: 48, magic: 0xdb4775248b80fb57n, snappy: 1 };
const EDIT = { comparator: 1, log: 2, pointer: 5, removeTable: 6, addTable: 7 };

/** A key is deleted by a write without a value. */
interface Write {
  key: string;
  sequence: number;
  value?: Buffer;
}

class Cursor {
  #rest: Buffer;

  constructor(bytes: Buffer) {
    this.#rest = bytes;
  }

  get done(): boolean {
    return this.#rest.length === 0;
  }

  take(length: number): Buffer {
    if (!(length <= this.#rest.length)) throw new Error('a record ends early');
    const taken = this.#rest.subarray(0, length);
    this.#rest = this.#rest.subarray(length);
    return taken;
  }

  /** Seven bits to a byte, the lowest first. */
  number(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.take(1).readUInt8();
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
  }

  sized(): Buffer {
    return this.take(this.number());
  }
}

/** A record may be split over several blocks. */
function* recordsOf(log: Buffer, onCutShort: () => void): Generator<Cursor> {
  let parts: Buffer[] = [];
  for (let start = 0; start < log.length; start += LOG.block) {
    let rest = log.subarray(start, start + LOG.block);
    while (rest.length >= LOG.header) {
      const [end, type] = [LOG.header + rest.readUInt16LE(4), rest.readUInt8(6)];
      if (end > rest.length) return onCutShort();
      if (type > 0) parts.push(rest.subarray(LOG.header, end));
      rest = rest.subarray(end);
      if (type !== LOG.whole && type !== LOG.last) continue;
      yield new Cursor(Buffer.concat(parts));
      parts = [];
    }
  }
  if (parts.length > 0) onCutShort();
}

/** A folder may also hold files that are out of date, with documents since deleted. */
function liveFiles(manifest: Buffer): { tables: Set<number>; firstLog: number } {
  const live = { tables: new Set<number>(), firstLog: 0 };
  const refuse = (): never => {
    throw new Error('its list of files ends early');
  };
  for (const edit of recordsOf(manifest, refuse)) {
    while (!edit.done) {
      const [tag, first] = [edit.number(), edit.number()];
      if (tag === EDIT.comparator) edit.take(first);
      if (tag === EDIT.log) live.firstLog = first;
      if (tag === EDIT.pointer) edit.sized();
      if (tag === EDIT.removeTable) live.tables.delete(edit.number());
      if (tag === EDIT.addTable) {
        live.tables.add(edit.number());
        // Its size, and its first and last key.
        edit.number();
        edit.sized();
        edit.sized();
      }
    }
  }
  return live;
}

function* writesInLog(log: Buffer, onCutShort: () => void): Generator<Write> {
  for (const batch of recordsOf(log, onCutShort)) {
    for (let sequence = batch.take(12).readUIntLE(0, 6); !batch.done; sequence++) {
      const hasValue = batch.number() === 1;
      const key = batch.sized().toString();
      yield { key, sequence, value: hasValue ? batch.sized() : undefined };
    }
  }
}

/** Each key is stored as what it adds to the beginning of the key before it. */
function* pairsIn(block: Buffer): Generator<[key: Buffer, value: Buffer]> {
  const restarts = block.readUInt32LE(block.length - 4);
  const pairs = new Cursor(block.subarray(0, -4 * (restarts + 1)));
  let key = Buffer.alloc(0);
  while (!pairs.done) {
    const [shared, added, length] = [pairs.number(), pairs.number(), pairs.number()];
    key = Buffer.concat([key.subarray(0, shared), pairs.take(added)]);
    yield [key, pairs.take(length)];
  }
}

function* writesInTable(table: Buffer, count: (bytes: number) => void): Generator<Write> {
  if (table.length < TABLE.footer || table.readBigUInt64LE(table.length - 8) !== TABLE.magic)
    throw new Error('a table ends early');
  const blockAt = (handle: Cursor): Buffer => {
    const [start, length] = [handle.number(), handle.number()];
    const block = table.subarray(start, start + length);
    const isPacked = table[start + length] === TABLE.snappy;
    count(isPacked ? new Cursor(block).number() : length);
    return isPacked ? uncompress(block) : block;
  };
  const footer = new Cursor(table.subarray(-TABLE.footer));
  // The block of filters comes before the index.
  blockAt(footer);
  for (const [, handle] of pairsIn(blockAt(footer))) {
    for (const [key, value] of pairsIn(blockAt(new Cursor(handle)))) {
      yield {
        key: key.subarray(0, -8).toString(),
        sequence: key.readUIntLE(key.length - 7, 6),
        value: key.at(-8) === 1 ? value : undefined,
      };
    }
  }
}

export interface LevelFolder {
  names: string[];
  read(name: string): Buffer;
  /** The last change was still being written, or the copy is incomplete. All before it is read. */
  onCutShort(this: void): void;
}

function* writesIn(folder: LevelFolder): Generator<Write> {
  const read = (name: string): Buffer => {
    if (!folder.names.includes(name)) throw new Error(`${name} is missing`);
    return folder.read(name);
  };
  let unpacked = 0;
  const count = (bytes: number): void =>
    assertSize('Unpacked, a pack', (unpacked += bytes), IMPORT_LIMITS.fileBytes);
  const { tables, firstLog } = liveFiles(read(read('CURRENT').toString().trim()));
  for (const number of tables)
    yield* writesInTable(read(`${String(number).padStart(6, '0')}.ldb`), count);
  for (const name of folder.names)
    if (/^\d+\.log$/.test(name) && Number.parseInt(name) >= firstLog)
      yield* writesInLog(read(name), folder.onCutShort);
}

function* soundWritesIn(folder: LevelFolder): Generator<Write> {
  try {
    yield* writesIn(folder);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`It is damaged or incomplete: ${messageOf(error)}.`);
  }
}

/** The latest value of each key, as `keep` has put it away. */
export function readLevelDb<Kept>(
  folder: LevelFolder,
  keep: (value: string) => Kept,
): Map<string, Kept> {
  const [sequences, latest] = [new Map<string, number>(), new Map<string, Kept>()];
  for (const { key, sequence, value } of soundWritesIn(folder)) {
    if (sequence < (sequences.get(key) ?? 0)) continue;
    sequences.set(key, sequence);
    if (value) latest.set(key, keep(value.toString()));
    else latest.delete(key);
  }
  return latest;
}
