import { isUtf8 } from 'node:buffer';
import { hash } from 'node:crypto';
import { statSync } from 'node:fs';
import { basename, parse, posix, resolve } from 'node:path';
import {
  getBOMEncoding,
  legacyHookDecode,
  normalizeEncoding,
  TextDecoder,
} from '@exodus/bytes/encoding.js';
import { once } from 'es-toolkit';
import { IMPORT_LIMITS } from '#shared/features/transfer/commands.ts';
import { messageOf, Refusal } from '#shared/refusal.ts';
import { assertSize } from '#shared/values.ts';
import { onFile } from '#electron/core/file/failures.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { Context } from '#electron/core/handler.ts';
import type { Report } from '../report.ts';
import { FileOnDisk, filesInFolder, type SourceFile } from './files.ts';
import { PICTURE_FILE, sourceNameOf } from './names.ts';
import { importSourcesTable } from '../tables.ts';
import { UPLOAD_PREFIX } from './uploads.ts';

/** The same for each upload of loose files, so that a second one is known for what it is. */
const LOOSE_FILES = 'the chosen files';

const UTF_8 = 'utf-8';

/** As the user names it now, and as they did for a source of this name before. */
interface Encodings {
  named?: string;
  earlier?: string;
}

export function assertShallow(value: unknown, depth = 0): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > IMPORT_LIMITS.nesting)
    throw new Refusal(`Values can be nested at most ${IMPORT_LIMITS.nesting} deep.`);
  for (const inner of Object.values(value)) assertShallow(inner, depth + 1);
}

/** `name` is what a refusal calls the text. */
export function parseJson(name: string, text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new Refusal(`${name} is not JSON: ${messageOf(error).replace(/\s+/g, ' ')}.`);
  }
  assertShallow(value);
  return value;
}

const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, '\n');

async function holdsUtf8(file: SourceFile): Promise<boolean> {
  const decoder = new TextDecoder(UTF_8, { fatal: true });
  try {
    for await (const chunk of file.chunks()) decoder.decode(chunk, { stream: true });
    decoder.decode();
    return true;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return false;
  }
}

/** A byte-order mark wins over the encoding. */
async function* decoded(file: SourceFile, encoding: string): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let held = '';
  for await (const chunk of file.chunks()) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? encoding);
    const text = held + decoder.decode(chunk, { stream: true });
    // A line feed may follow in the next chunk.
    held = text.endsWith('\r') ? '\r' : '';
    yield withLineFeeds(held ? text.slice(0, -1) : text);
  }
  yield withLineFeeds(held + (decoder?.decode() ?? ''));
}

/** The files that the user brought, whether as one file, a folder or a zip. */
export class Source {
  readonly name: string;
  /** A checksum of where it lies on disk. Null for an upload, of which a page cannot tell. */
  readonly location: string | null;
  /** What it was last read as. */
  encoding = UTF_8;
  /** In order, so that the same source is always read the same way. */
  readonly paths: string[];
  readonly #files: Map<string, SourceFile>;
  readonly #used = new Set<string>();
  readonly #encodings: Encodings;
  readonly #misread = new Set<string>();
  readonly #report: Report;
  #bytesRead = 0;

  constructor(
    { name, location }: Pick<Source, 'name' | 'location'>,
    files: SourceFile[],
    encodings: Encodings,
    report: Report,
  ) {
    this.#report = report;
    this.name = name;
    this.location = location;
    this.#encodings = encodings;
    // macOS stores the accents of a file name apart from their letters.
    this.#files = new Map(files.map((file) => [file.path.normalize(), file]));
    this.paths = [...this.#files.keys()].sort();
  }

  has(path: string): boolean {
    return this.#files.has(path);
  }

  file(path: string): SourceFile {
    const file = this.#files.get(path);
    if (!file) throw new Error(`The source has no file ${path}.`);
    return file;
  }

  bytes(path: string, maxBytes = IMPORT_LIMITS.fileBytes): Buffer {
    const file = this.file(path);
    const size = file.size();
    assertSize(path, size, maxBytes);
    assertSize('The text of a source', (this.#bytesRead += size), IMPORT_LIMITS.textBytes);
    return file.read();
  }

  /** What the encoding cannot read comes back as U+FFFD, and is reported. */
  text(path: string, maxBytes?: number): string {
    return this.textAsSaved(path, maxBytes).text;
  }

  /** With the marks that `text` takes out. */
  textAsSaved(
    path: string,
    maxBytes?: number,
  ): { text: string; hasBom: boolean; hasCrlf: boolean } {
    const bytes = this.bytes(path, maxBytes);
    const { named, earlier } = this.#encodings;
    // A file that has been saved as UTF-8 since must not be read the old way.
    const encoding = named ?? (isUtf8(bytes) ? undefined : earlier);
    this.encoding = encoding ?? this.encoding;
    const text = legacyHookDecode(bytes, encoding ?? UTF_8);
    // Sound UTF-8 may hold that very character.
    if (text.includes('\uFFFD') && !isUtf8(bytes)) this.#reportLoss(path);
    const hasBom = bytes.toString('utf8', 0, 3) === '\uFEFF';
    return { text: withLineFeeds(text), hasBom, hasCrlf: text.includes('\r\n') };
  }

  /** The same as `text`, a piece at a time. */
  async *pieces(
    path: string,
    maxBytes: number,
    progress: Context['progress'],
  ): AsyncGenerator<string> {
    const file = this.file(path);
    const size = file.size();
    assertSize(path, size, maxBytes);
    const { named, earlier = UTF_8 } = this.#encodings;
    const isSound = once(() => holdsUtf8(file));
    const encoding = named ?? (earlier === UTF_8 || (await isSound()) ? undefined : earlier);
    this.encoding = encoding ?? this.encoding;
    let done = 0;
    for await (const piece of decoded(file, encoding ?? UTF_8)) {
      progress('Reading the file', done, size);
      done += piece.length;
      if (piece.includes('\uFFFD') && !(await isSound())) this.#reportLoss(path);
      yield piece;
    }
  }

  /** Whether its first character is that of a JSON object. */
  async opensObject(path: string): Promise<boolean> {
    for await (const piece of decoded(this.file(path), UTF_8)) return /^\s*\{/.test(piece);
    return false;
  }

  #reportLoss(path: string): void {
    this.#misread.add(path);
    this.#report.list(
      `Letters that are not ${this.encoding.toUpperCase()} are lost unless you name the encoding`,
      path,
    );
  }

  /** Refuses a piece in which letters would be lost. */
  assertDecoded(path: string, text: string, linesBefore: number): void {
    if (!this.#misread.has(path)) return;
    const unreadable = text.indexOf('\uFFFD');
    const line = linesBefore + text.slice(0, unreadable).split('\n').length;
    throw new Refusal(
      `Line ${line} of ${path} is not ${this.encoding.toUpperCase()} text. Save it as UTF-8, or name its encoding, such as windows-1252.`,
    );
  }

  json(path: string): unknown {
    return parseJson(path, this.text(path));
  }

  /** The paths of its pictures, by file name with its extension (`base`) or without (`name`). */
  picturesBy(key: 'base' | 'name'): Map<string, string> {
    return new Map(
      this.paths
        .filter((path) => PICTURE_FILE.test(path))
        .map((path) => [posix.parse(path)[key], path]),
    );
  }

  /** A file that no reader claims is named in the report. */
  claim(path: string): void {
    this.#used.add(path);
  }

  unused(): string[] {
    return this.paths.filter((path) => !this.#used.has(path));
  }
}

/** Takes off the folder that holds everything, as a zip or an upload of a folder has, and gives its name. */
function unwrap(files: SourceFile[]): string | undefined {
  const [root = ''] = /^[^./][^/]*\//.exec(files[0]?.path ?? '') ?? [];
  if (!root || !files.every(({ path }) => path.startsWith(root))) return undefined;
  for (const file of files) file.path = file.path.slice(root.length);
  return root.slice(0, -1);
}

/** By name, since a source cannot be recognised until it has been read. */
function earlierEncoding(store: Store, name: string): string | undefined {
  return (
    store.all(importSourcesTable).findLast(({ prefix }) => sourceNameOf(prefix) === name)
      ?.encoding ?? undefined
  );
}

export async function openSource(
  store: Store,
  path: string,
  encoding: string | undefined,
  report: Report,
  progress: Context['progress'],
): Promise<Source> {
  if (encoding !== undefined && !normalizeEncoding(encoding))
    throw new Refusal(`There is no text encoding named "${encoding}".`);
  let name = basename(path);
  const isFolder = onFile(path, () => statSync(path).isDirectory());
  const onDisk = isFolder ? filesInFolder(path, report, progress) : [new FileOnDisk(path, name)];
  const uploaded = name.startsWith(UPLOAD_PREFIX);
  if (uploaded) name = unwrap(onDisk) ?? LOOSE_FILES;
  const [only] = onDisk.length === 1 ? onDisk : [];
  if (only && name === LOOSE_FILES) name = only.path;
  let files: SourceFile[] = onDisk;
  if (only && /\.zip$/i.test(only.path)) {
    const { filesInZip } = await import('./zip.ts');
    files = await filesInZip(only, IMPORT_LIMITS.bytes);
    name = unwrap(files) ?? parse(only.path).name;
  }
  const location = uploaded ? null : hash('sha256', resolve(path));
  return new Source(
    { name, location },
    files,
    { named: encoding, earlier: earlierEncoding(store, name) },
    report,
  );
}
