import { createHash, type Hash } from 'node:crypto';
import { statSync } from 'node:fs';
import { MAX_PICTURE_BYTES, MAX_FILE_BYTES } from '#shared/model/file.ts';
import { Refusal } from '#shared/refusal.ts';
import { assertSize } from '#shared/values.ts';
import { mediaTypeOf } from '#electron/core/entries/pictures.ts';
import { onFile } from '#electron/core/file/failures.ts';
import {
  describePicture,
  filePieces,
  hashOfFile,
  insertPicture,
} from '#electron/core/file/pictures.ts';
import type { Store } from '#electron/core/file/store.ts';

function* digested(pieces: Iterable<Buffer>, digest: Hash): Generator<Buffer> {
  for (const piece of pieces) {
    digest.update(piece);
    yield piece;
  }
}

function inspect(path: string): { size: number; hash: string; mediaType: string } {
  const found = statSync(path);
  if (!found.isFile()) throw new Refusal(`${path} is not a file.`);
  const { size } = found;
  assertSize('A file', size, MAX_FILE_BYTES);
  const [start = Buffer.alloc(0)] = filePieces(path, size, MAX_PICTURE_BYTES);
  return { size, hash: hashOfFile(path, size), mediaType: mediaTypeOf(start) };
}

/** Stores a file from the disk without holding all of it, and gives its hash. */
export function storeFile(store: Store, path: string): string {
  const { size, hash, mediaType } = onFile(path, () => inspect(path));
  if (describePicture(store, hash)) return hash;
  const digest = createHash('sha256');
  insertPicture(store, hash, mediaType, digested(filePieces(path, size), digest));
  if (digest.digest('hex') !== hash) throw new Refusal(`${path} changed while it was being read.`);
  return hash;
}
