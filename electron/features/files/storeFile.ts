import { createHash, type Hash } from 'node:crypto';
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { MAX_PICTURE_BYTES } from '#shared/contract/entries.ts';
import { MAX_FILE_BYTES } from '#shared/model/file.ts';
import { Refusal } from '#shared/refusal.ts';
import { assertSize } from '#shared/values.ts';
import { mediaTypeOf } from '#electron/core/entries/pictures.ts';
import { onFile } from '#electron/core/file/failures.ts';
import { describePicture, insertPicture, PIECE_BYTES } from '#electron/core/file/pictures.ts';
import type { Store } from '#electron/core/file/store.ts';

function readAt(path: string, start: number, length: number): Buffer {
  return onFile(path, () => {
    const [file, bytes] = [openSync(path, 'r'), Buffer.allocUnsafe(length)];
    try {
      return bytes.subarray(0, readSync(file, bytes, 0, length, start));
    } finally {
      closeSync(file);
    }
  });
}

/** Stores a file from the disk without holding all of it, and gives its hash. */
export function storeFile(store: Store, path: string): string {
  const found = onFile(path, () => statSync(path));
  if (!found.isFile()) throw new Refusal(`${path} is not a file.`);
  const { size } = found;
  assertSize('A file', size, MAX_FILE_BYTES);

  function* pieces(digest: Hash): Generator<Buffer> {
    for (let start = 0; start < size; start += PIECE_BYTES) {
      const piece = readAt(path, start, Math.min(PIECE_BYTES, size - start));
      digest.update(piece);
      yield piece;
    }
  }
  // The hash is needed before the first piece can be stored, so the file is read twice.
  const [first, second] = [createHash('sha256'), createHash('sha256')];
  for (const _ of pieces(first));
  const hash = first.digest('hex');
  if (describePicture(store, hash)) return hash;
  const mediaType = mediaTypeOf(readAt(path, 0, Math.min(size, MAX_PICTURE_BYTES)));
  insertPicture(store, hash, mediaType, pieces(second));
  if (second.digest('hex') !== hash) throw new Refusal(`${path} changed while it was being read.`);
  return hash;
}
