// Stored content, with no regard for who is reading. What may reach players comes from the `Reader`.
// SQLite reads a blob only whole, so long content starts in `pictures` and goes on in `picture_pieces`.
import { createHash } from 'node:crypto';
import { closeSync, openSync, readSync } from 'node:fs';
import { range } from 'es-toolkit';
import { HASH_PATTERN } from '#shared/model/pictureHash.ts';
import { Refusal } from '#shared/refusal.ts';
import { LISTED, type Store } from './store.ts';

export interface PictureContent {
  mediaType: string;
  bytes: Buffer;
}

export const PIECE_BYTES = 4 * 2 ** 20;

/** Its type and its length in bytes, which are known without reading it. */
export function describePicture(
  store: Store,
  hash: string,
): { mediaType: string; size: number } | undefined {
  return store.row(
    `SELECT media_type AS mediaType, ifnull(
       (SELECT start + length(bytes) FROM picture_pieces WHERE hash = @hash ORDER BY start DESC),
       length(bytes)
     ) AS size FROM pictures WHERE hash = @hash`,
    { hash },
  );
}

/** From this byte to the end of the piece that holds it. Empty past the end of the content. */
export function pictureFrom(store: Store, hash: string, offset: number): Buffer {
  const piece =
    store.row<{ start: number; bytes: Buffer }>(
      'SELECT start, bytes FROM picture_pieces WHERE hash = ? AND start <= ? ORDER BY start DESC LIMIT 1',
      hash,
      offset,
    ) ?? store.row('SELECT 0 AS start, bytes FROM pictures WHERE hash = ?', hash);
  return piece?.bytes.subarray(offset - piece.start) ?? Buffer.alloc(0);
}

/** The content in order, for whoever can pass it on without holding all of it. */
export function* picturePieces(store: Store, hash: string, start = 0): Generator<Buffer> {
  let offset = start;
  const size = describePicture(store, hash)?.size ?? 0;
  while (offset < size) {
    const piece = pictureFrom(store, hash, offset);
    if (piece.length === 0) throw new Refusal('A part of a picture or file is missing.');
    yield piece;
    offset += piece.length;
  }
}

export function pictureContent(store: Store, hash: string): PictureContent | undefined {
  const mediaType = describePicture(store, hash)?.mediaType;
  return mediaType
    ? { mediaType, bytes: Buffer.concat([...picturePieces(store, hash)]) }
    : undefined;
}

/** Does nothing if the campaign has this hash already. The pieces should be `PIECE_BYTES` long. */
export function insertPicture(
  store: Store,
  hash: string,
  mediaType: string,
  pieces: Iterable<Buffer>,
): void {
  if (describePicture(store, hash)) return;
  const begin = (bytes: Buffer): void =>
    store.run('INSERT INTO pictures VALUES (?, ?, ?)', hash, mediaType, bytes);
  let start = 0;
  for (const piece of pieces) {
    if (start === 0) begin(piece);
    else store.run('INSERT INTO picture_pieces VALUES (?, ?, ?)', hash, start, piece);
    start += piece.length;
  }
  if (start === 0) begin(Buffer.alloc(0));
}

export const piecesOf = (bytes: Buffer): Buffer[] =>
  range(0, bytes.length, PIECE_BYTES).map((start) => bytes.subarray(start, start + PIECE_BYTES));

/** Each piece overwrites the one before it, or a long file would leave its length in garbage. */
export function* filePieces(
  path: string,
  size: number,
  pieceBytes = PIECE_BYTES,
): Generator<Buffer> {
  const piece = Buffer.allocUnsafe(Math.min(pieceBytes, size));
  const descriptor = openSync(path, 'r');
  try {
    for (let start = 0; start < size; start += piece.length)
      yield piece.subarray(0, readSync(descriptor, piece.subarray(0, size - start)));
  } finally {
    closeSync(descriptor);
  }
}

export function hashOfFile(path: string, size: number): string {
  const digest = createHash('sha256');
  for (const piece of filePieces(path, size)) digest.update(piece);
  return digest.digest('hex');
}

export const HASH = new RegExp(HASH_PATTERN, 'g');

/** Wherever a picture's hash may be used. */
export function textColumns(store: Store): { table: string; column: string }[] {
  return store.rows(`
    SELECT t.name AS "table", c.name AS "column" FROM sqlite_schema t, pragma_table_info(t.name) c
    WHERE t.type = 'table' AND c.type IN ('TEXT', 'ANY') AND t.name NOT GLOB 'picture*'
    AND t.name NOT GLOB 'search_*' AND t.name || c.name NOT GLOB '*[^a-z0-9_]*'`);
}

/**
 * Reads every text in the file, undo's images and earlier versions included, for the hashes of its
 * pictures, and of those that a backup keeps `apart`.
 */
export function unusedPictures(store: Store, apart: string[] = []): string[] {
  const unused = new Set([...store.values<string>('SELECT hash FROM pictures'), ...apart]);
  for (const { table, column } of textColumns(store)) {
    if (table.startsWith('index_')) continue;
    if (unused.size === 0) break;
    const texts = store.database.prepare<[], string>(
      `SELECT "${column}" FROM "${table}" WHERE typeof("${column}") = 'text' AND octet_length("${column}") >= 64`,
    );
    for (const text of texts.pluck().iterate())
      for (const [hash] of text.matchAll(HASH)) unused.delete(hash);
  }
  return [...unused];
}

export function deletePictures(store: Store, hashes: string[]): void {
  store.run(`DELETE FROM pictures WHERE hash IN ${LISTED}`, JSON.stringify(hashes));
}
