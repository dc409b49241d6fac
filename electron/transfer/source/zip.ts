// Lists what a zip holds. Nothing is unpacked to disk, so no name in it can place a file.
import { isUtf8 } from 'node:buffer';
import { pipeline } from 'node:stream';
import { constants, crc32, createInflateRaw, inflateRawSync } from 'node:zlib';
import { noop } from 'es-toolkit';
import yauzl, { type Entry } from 'yauzl';
import { isSourcePath } from '#shared/features/transfer/sourcePath.ts';
import { messageOf, Refusal } from '#shared/refusal.ts';
import { assertSize } from '#shared/values.ts';
import { assertCount, assertDepth, chunksOf, type Seekable, type SourceFile } from './files.ts';

const [STORED, DEFLATED] = [0, 8];
const UTF_8_FLAG = 0x800;

function damaged({ path }: Seekable, error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const cause = messageOf(error).replace(/\.(?: .*)?$/, '');
  return new Refusal(`${path} is damaged, cut short or locked by a password (${cause}).`);
}

class ZipReader extends yauzl.RandomAccessReader {
  readonly #zip: Seekable;

  constructor(zip: Seekable) {
    super();
    this.#zip = zip;
  }

  override read(
    into: Buffer,
    offset: number,
    length: number,
    start: number,
    done: (error: Error | null, read?: number) => void,
  ): void {
    void Promise.resolve()
      .then(() => this.#zip.readAt(start, length).copy(into, offset))
      .then((read) => process.nextTick(done, null, read), done);
  }
}

/** yauzl only finds a file, since its own reading is asynchronous and an import's transaction cannot wait. */
class FileInZip implements SourceFile {
  path: string;
  readonly #zip: Seekable;
  readonly #start: number;
  readonly #packedSize: number;
  readonly #size: number;
  readonly #checksum: number;
  readonly #deflated: boolean;

  constructor(zip: Seekable, path: string, entry: Entry, start: number) {
    this.path = path;
    this.#zip = zip;
    this.#start = start;
    this.#packedSize = entry.compressedSize;
    this.#size = entry.uncompressedSize;
    this.#checksum = entry.crc32;
    this.#deflated = entry.compressionMethod === DEFLATED && entry.compressedSize > 0;
  }

  size(): number {
    return this.#size;
  }

  read(): Buffer {
    try {
      // Deflating adds little to a file, so a zip cannot make us read more than it declares.
      const packed = this.#zip.readAt(this.#start, Math.min(this.#packedSize, 2 * this.#size + 99));
      const room = Math.max(this.#size + 1, constants.Z_MIN_CHUNK);
      const bytes = this.#deflated
        ? inflateRawSync(packed, { chunkSize: room, maxOutputLength: room })
        : packed;
      this.#assertWhole(bytes.length, crc32(bytes));
      return bytes;
    } catch (error) {
      throw damaged(this.#zip, error);
    }
  }

  async *chunks(): AsyncGenerator<Buffer> {
    let [size, checksum] = [0, 0];
    try {
      const packed = chunksOf(this.#zip, this.#start, this.#packedSize);
      for await (const chunk of this.#deflated
        ? pipeline(packed, createInflateRaw(), noop)
        : packed) {
        [size, checksum] = [size + chunk.length, crc32(chunk, checksum)];
        if (size > this.#size) break;
        yield chunk;
      }
      this.#assertWhole(size, checksum);
    } catch (error) {
      throw damaged(this.#zip, error);
    }
  }

  #assertWhole(size: number, checksum: number): void {
    if (size !== this.#size || checksum !== this.#checksum)
      throw new Error(`${this.path} does not match its checksum`);
  }
}

/** macOS and Linux write UTF-8 without saying so. */
function pathOf({ generalPurposeBitFlag: flags, fileNameRaw: name, extraFields }: Entry): string {
  return yauzl
    .getFileNameLowLevel(isUtf8(name) ? flags | UTF_8_FLAG : flags, name, extraFields, false)
    .replace(/^(?:\.?\/)+/, '');
}

/** `maxBytes` holds for the zip, and for all that it holds. */
export async function filesInZip(zip: Seekable, maxBytes: number): Promise<SourceFile[]> {
  assertSize(zip.path, zip.size(), maxBytes);
  const files: SourceFile[] = [];
  let unpacked = 0;
  try {
    const listing = await yauzl.fromRandomAccessReaderPromise(new ZipReader(zip), zip.size(), {
      decodeStrings: false,
    });
    assertCount(listing.entryCount);
    for await (const entry of listing.eachEntry()) {
      const path = pathOf(entry);
      if (path.split('/').includes('..'))
        throw new Refusal(`${zip.path} holds "${path}", which leads out of the zip.`);
      if (!path || path.endsWith('/') || !isSourcePath(path)) continue;
      assertDepth(path);
      assertSize(`Unpacked, ${zip.path}`, (unpacked += entry.uncompressedSize), maxBytes);
      if (entry.isEncrypted())
        throw new Refusal(`${zip.path} is locked by a password; unpack it and import the folder.`);
      if (![STORED, DEFLATED].includes(entry.compressionMethod))
        throw new Refusal(
          `${zip.path} is packed in a way that Arbiter cannot read; unpack it and import the folder.`,
        );
      const { fileDataStart } = await listing.readLocalFileHeaderPromise(entry, { minimal: true });
      files.push(new FileInZip(zip, path, entry, fileDataStart));
    }
  } catch (error) {
    throw damaged(zip, error);
  }
  return files;
}
