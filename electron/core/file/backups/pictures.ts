// Backups share one folder of pictures and attached files, each named by its SHA-256. A backup lists
// those that it needs in the table `pictures_apart`, which no campaign has.
import { appendFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt, shuffle } from 'es-toolkit';
import { isHash } from '#shared/model/pictureHash.ts';
import { Refusal } from '#shared/refusal.ts';
import { formatOf, visit } from '../connect.ts';
import { makeFolder, renameFile } from '../disk.ts';
import { describePicture, hashOfFile, picturePieces } from '../pictures.ts';
import type { Store } from '../store.ts';
import { backupFolder, discard, flush, isDraft, listBackups, namesIn } from './folder.ts';

export interface PictureApart {
  hash: string;
  mediaType: string;
  size: number;
}

/** Each backup reads back this much of what earlier ones stored, so that decay is mended. */
const RECHECKED_BYTES = 16 * 2 ** 20;

export const pictureFolderIn = (folder: string): string => join(folder, 'pictures');

export const hasPicturesApart = (store: Store): boolean =>
  store.count("sqlite_schema WHERE name = 'pictures_apart'") > 0;

export const picturesApart = (store: Store): PictureApart[] =>
  hasPicturesApart(store)
    ? store.rows('SELECT hash, media_type AS mediaType, size FROM pictures_apart ORDER BY rowid')
    : [];

const isIntact = (path: string, { hash, size }: PictureApart): boolean =>
  hashOfFile(path, size) === hash;

/** Reads the whole of the folder's copy. The hash is checked first, since it becomes a file's name. */
export const holds = (folder: string, picture: PictureApart): boolean =>
  isHash(picture.hash) && attempt(() => isIntact(join(folder, picture.hash), picture))[1] === true;

/** The campaign's pictures, by whether its backups have them already. */
export function sortPictures(store: Store): { kept: PictureApart[]; wanted: PictureApart[] } {
  const file = store.database.name;
  const folder = pictureFolderIn(backupFolder(file));
  const [latest] = listBackups(file);
  const [, newest] = attempt(() => latest && statSync(join(backupFolder(file), latest.name)));
  const verifiedAt = newest?.mtimeMs ?? 0;
  const [kept, wanted]: [PictureApart[], PictureApart[]] = [[], []];
  let toRecheck = RECHECKED_BYTES;
  for (const hash of shuffle(store.values<string>('SELECT hash FROM pictures').filter(isHash))) {
    const described = describePicture(store, hash);
    if (!described) continue;
    const picture = { hash, ...described };
    const [, status] = attempt(() => statSync(join(folder, hash)));
    const trusted = toRecheck <= 0 && !!status && status.ctimeMs <= verifiedAt;
    const isKept = status?.size === picture.size && (trusted || holds(folder, picture));
    (isKept ? kept : wanted).push(picture);
    toRecheck -= picture.size;
  }
  return { kept, wanted };
}

/**
 * Copies a picture from the campaign to the folder beside a draft, and reads it back. False if it does
 * not match its hash.
 */
export function keepPicture(store: Store, picture: PictureApart, draft: string): boolean {
  const folder = pictureFolderIn(dirname(draft));
  const copy = `${draft}.partial`;
  try {
    writeFileSync(copy, '', { mode: statSync(draft).mode });
    for (const piece of picturePieces(store, picture.hash)) appendFileSync(copy, piece);
    flush(copy, 'r+');
    if (!isIntact(copy, picture)) return false;
    makeFolder(folder);
    renameFile(copy, join(folder, picture.hash));
    return true;
  } catch (error) {
    // A piece of it is missing, which is no reason to have no backup.
    if (error instanceof Refusal) return false;
    throw error;
  } finally {
    discard(copy);
  }
}

function neededBy(backup: string): PictureApart[] {
  return visit(backup, (store) => {
    formatOf(store, backup);
    return picturesApart(store);
  });
}

/** Deletes the pictures that no backup needs. In any doubt it leaves them for the next time. */
export function releasePictures(file: string): void {
  const folder = backupFolder(file);
  const unneeded = new Set(namesIn(pictureFolderIn(folder)).filter(isHash));
  const names = namesIn(folder).sort().reverse();
  if (names.some(isDraft)) return;
  attempt(() => {
    // Also those that the user has renamed or copied.
    for (const name of names.filter((other) => /(?<! set aside)\.(backup|arbiter)$/.test(other))) {
      if (unneeded.size === 0) return;
      for (const { hash } of neededBy(join(folder, name))) unneeded.delete(hash);
    }
    // Another Arbiter has begun a backup meanwhile.
    if (namesIn(folder).some((name) => !names.includes(name))) return;
    for (const hash of unneeded) rmSync(join(pictureFolderIn(folder), hash), { force: true });
  });
}
