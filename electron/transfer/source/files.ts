// Lists what a folder holds.
import { closeSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { IMPORT_LIMITS } from '#shared/features/transfer/commands.ts';
import { isSourcePath } from '#shared/features/transfer/sourcePath.ts';
import { Refusal } from '#shared/refusal.ts';
import { countOf } from '#shared/text/numbers.ts';
import { onFile } from '#electron/core/file/failures.ts';
import type { Context } from '#electron/core/handler.ts';
import type { Report } from '../report.ts';

const CHUNK_BYTES = 64 * 1024;
const MANY_FILES = 1000;

export interface SourceFile {
  /** With forward slashes, from the root of the source. */
  path: string;
  size(): number;
  read(): Buffer;
  chunks(): Iterable<Buffer> | AsyncIterable<Buffer>;
}

/** A file that can be read from any place. */
export interface Seekable extends Pick<SourceFile, 'path' | 'size'> {
  /** Gives fewer bytes where the file ends. */
  readAt(start: number, length: number): Buffer;
}

export function* chunksOf(file: Seekable, start: number, length: number): Generator<Buffer> {
  for (let done = 0; done < length; done += CHUNK_BYTES)
    yield file.readAt(start + done, Math.min(CHUNK_BYTES, length - done));
}

export function assertCount(files: number): void {
  if (files > IMPORT_LIMITS.files)
    throw new Refusal(`A source can hold at most ${countOf(IMPORT_LIMITS.files, 'file')}.`);
}

export function assertDepth(path: string): void {
  if (path.split('/').length > IMPORT_LIMITS.folderDepth)
    throw new Refusal(`Folders can be nested at most ${IMPORT_LIMITS.folderDepth} deep.`);
}

export class FileOnDisk implements SourceFile, Seekable {
  path: string;
  readonly #location: string;

  constructor(location: string, path: string) {
    this.#location = location;
    this.path = path;
  }

  size(): number {
    return onFile(this.#location, () => statSync(this.#location).size);
  }

  read(): Buffer {
    return onFile(this.#location, () => readFileSync(this.#location));
  }

  chunks(): Iterable<Buffer> {
    return chunksOf(this, 0, this.size());
  }

  readAt(start: number, length: number): Buffer {
    return onFile(this.#location, () => {
      const [bytes, file] = [Buffer.allocUnsafe(length), openSync(this.#location, 'r')];
      try {
        return bytes.subarray(0, readSync(file, bytes, 0, length, start));
      } finally {
        closeSync(file);
      }
    });
  }
}

export function filesInFolder(
  root: string,
  report: Report,
  progress: Context['progress'],
): FileOnDisk[] {
  const files: FileOnDisk[] = [];
  const walk = (folder: string, prefix: string): void => {
    assertDepth(prefix);
    for (const item of onFile(folder, () => readdirSync(folder, { withFileTypes: true }))) {
      const [location, path] = [folder + sep + item.name, prefix + item.name];
      if (!isSourcePath(path)) continue;
      // Work of unknown length shows at once, which a small folder has no need of.
      if (files.length >= MANY_FILES) progress('Finding files', files.length, 0);
      if (item.isDirectory()) walk(location, `${path}/`);
      else if (item.isFile()) assertCount(files.push(new FileOnDisk(location, path)));
      else report.list('Symbolic links and special files are not followed', path);
    }
  };
  walk(root, '');
  return files;
}
