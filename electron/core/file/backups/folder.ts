// A campaign's backups are files in a folder beside it. Their names are the only record of them.
import { randomUUID } from 'node:crypto';
import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readdirSync,
  realpathSync,
  rmSync,
  statfsSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { attempt } from 'es-toolkit';
import { Refusal } from '#shared/refusal.ts';
import { type Backup, type Occasion, OCCASIONS } from '#shared/model/backup.ts';
import { makeFolder, renameFile } from '../disk.ts';
import { onFile } from '../failures.ts';

const BACKUP_NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z) (\w+)\.backup$/;
const DRAFT_NAME = /\.partial(-journal)?$/;
const ABANDONED_AFTER_MS = 3_600_000;
/** A backup must never take the last of the room that the campaign itself needs. */
const SPARE_BYTES = 50 * 2 ** 20;

/** The file itself, where the path is a symbolic link. */
export const realFile = (file: string): string =>
  existsSync(file) ? realpathSync(file) : resolve(file);

export const backupFolder = (file: string): string => `${realFile(file)}.backups`;

/** Sorts as time does, and suits every file system. */
export const stampOf = (at: number): string => new Date(at).toISOString().replaceAll(':', '-');

export const isDraft = (name: string): boolean => DRAFT_NAME.test(name);

export function namesIn(folder: string): string[] {
  return attempt(() => readdirSync(folder))[1] ?? [];
}

/** Newest first. */
export function listBackups(file: string): Backup[] {
  const folder = backupFolder(file);
  return namesIn(folder)
    .flatMap((name) => {
      const [, hour, minute, second, occasion = ''] = BACKUP_NAME.exec(name) ?? [];
      const at = Date.parse(`${hour}:${minute}:${second}`);
      const status = statSync(join(folder, name), { throwIfNoEntry: false });
      return status && Number.isFinite(at) && Object.hasOwn(OCCASIONS, occasion)
        ? { name, at, occasion: occasion as Occasion, bytes: status.size }
        : [];
    })
    .sort((a, b) => b.at - a.at);
}

/** Makes an empty file to copy into. It counts as a backup only after `finishBackup`. */
export function startDraft(file: string): string {
  const folder = backupFolder(file);
  return onFile(folder, () => {
    makeFolder(folder);
    for (const path of namesIn(folder).map((name) => join(folder, name))) {
      const touched = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
      if (isDraft(path) && Date.now() - touched > ABANDONED_AFTER_MS) discard(path);
    }
    const draft = join(folder, `${randomUUID()}.partial`);
    // It holds the campaign's secrets, so it is open to no one whom the campaign is not.
    const mode = (statSync(file, { throwIfNoEntry: false })?.mode ?? 0) | 0o600;
    writeFileSync(draft, '', { mode });
    return draft;
  });
}

export function assertRoom(file: string, bytes: number): void {
  const folder = backupFolder(file);
  const { bavail, bsize } = statfsSync(folder);
  if (bavail * bsize < bytes + SPARE_BYTES)
    throw new Refusal(`The disk that holds ${folder} is too full for a backup.`);
}

export function discard(path: string): void {
  for (const part of [path, `${path}-journal`]) attempt(() => rmSync(part, { force: true }));
}

export function flush(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Windows and some network drives cannot flush a folder. */
export const flushFolder = (folder: string): void => void attempt(() => flush(folder, 'r'));

/** A rename that outlasts a power cut. */
export function moveIntoPlace(draft: string, target: string): void {
  onFile(target, () => {
    flush(draft, 'r+');
    renameFile(draft, target);
  });
  flushFolder(dirname(target));
}

/** Names a verified draft as a backup, and gives its path. */
export function finishBackup(draft: string, occasion: Occasion, at: number): string {
  const path = join(dirname(draft), `${stampOf(at)} ${occasion}.backup`);
  moveIntoPlace(draft, path);
  return path;
}

/** Saves from thinning the last backup of a file that has been overwritten. False if it has none. */
export function spareLatestBackup(file: string): boolean {
  const [latest] = listBackups(file);
  if (latest)
    attempt(() => finishBackup(join(backupFolder(file), latest.name), 'replacement', latest.at));
  return latest !== undefined;
}
