import { join } from 'node:path';
import { sumBy } from 'es-toolkit';
import type { Occasion } from '#shared/model/backup.ts';
import { Refusal } from '#shared/refusal.ts';
import { pragma } from '../connect.ts';
import { aboutFile, isUnusable } from '../failures.ts';
import { MIGRATIONS } from '../schema.ts';
import type { Store } from '../store.ts';
import { copyCampaign } from './copy.ts';
import {
  assertRoom,
  backupFolder,
  discard,
  finishBackup,
  flushFolder,
  listBackups,
  startDraft,
} from './folder.ts';
import {
  hasPicturesApart,
  keepPicture,
  type PictureApart,
  pictureFolderIn,
  releasePictures,
  sortPictures,
} from './pictures.ts';
import { surplus } from './thinning.ts';
import { verifyCopy } from './verify.ts';

interface Plan {
  kept: PictureApart[];
  wanted: PictureApart[];
  /** Of all but the pictures. */
  tableBytes: number;
  /** That the backup will write. */
  bytes: number;
}

/** A file of an older format keeps its pictures, so that the Arbiter that wrote it can read the backup. */
export function planBackup(store: Store): Plan {
  const isPresent = pragma(store, 'user_version') === MIGRATIONS.length && !hasPicturesApart(store);
  const { kept, wanted } = isPresent ? sortPictures(store) : { kept: [], wanted: [] };
  const pages = pragma(store, 'page_count') - pragma(store, 'freelist_count');
  const bytes = pages * pragma(store, 'page_size') - sumBy(kept, ({ size }) => size);
  return { kept, wanted, bytes, tableBytes: bytes - sumBy(wanted, ({ size }) => size) };
}

/** The refusal for a failed backup. It names the campaign if that is damaged, and else the folder. */
function backupFailure(file: string, error: unknown): unknown {
  const damage = aboutFile(file, error);
  if (isUnusable(damage)) return damage;
  const cause = aboutFile(backupFolder(file), error);
  return cause instanceof Refusal && cause.code !== 'cancelled'
    ? new Refusal(`No backup could be made: ${cause.message}`)
    : cause;
}

export type OnProgress = (label: string, done: number, total: number) => void;

/**
 * Checks that there is room, and puts the pictures into the shared folder. Gives those that the draft
 * can leave out. One that does not match its hash is not among them.
 */
export function keepPictures(
  store: Store,
  { kept, wanted, bytes }: Plan,
  draft: string,
  progress?: OnProgress,
): PictureApart[] {
  assertRoom(store.database.name, bytes);
  const added = wanted.filter((picture, done) => {
    progress?.('Backing up pictures', done, wanted.length);
    return keepPicture(store, picture, draft);
  });
  if (added.length > 0) flushFolder(pictureFolderIn(backupFolder(store.database.name)));
  return [...kept, ...added];
}

/** Deletes the backups that have become one too many, and the pictures that only they needed. */
function thin(file: string, now: number): void {
  for (const { name } of surplus(listBackups(file), now)) discard(join(backupFolder(file), name));
  releasePictures(file);
}

/**
 * The steps of every backup. `fill` copies the campaign into the draft, and gives the time that the
 * backup is to bear. The result is its path.
 */
export function takeBackup(
  file: string,
  occasion: Occasion,
  fill: (draft: string) => number,
): string {
  let draft: string | undefined;
  try {
    // From here on, no other Arbiter lets a picture go.
    draft = startDraft(file);
    const at = fill(draft);
    verifyCopy(draft, file);
    const path = finishBackup(draft, occasion, at);
    thin(file, at);
    return path;
  } catch (error) {
    if (draft) discard(draft);
    throw backupFailure(file, error);
  }
}

/** Makes and verifies a backup before it returns, and gives its path. */
export function backUp(
  store: Store,
  occasion: Occasion,
  { at = Date.now(), progress }: { at?: number; progress?: OnProgress } = {},
): string {
  return takeBackup(store.database.name, occasion, (draft) => {
    copyCampaign(store, draft, keepPictures(store, planBackup(store), draft, progress));
    return at;
  });
}
