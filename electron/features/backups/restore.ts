import { copyFileSync, existsSync, writeFileSync } from 'node:fs';
import { dirname, extname, join, parse } from 'node:path';
import { attempt, sumBy } from 'es-toolkit';
import { CAMPAIGN_EXTENSION } from '#shared/contract/app.ts';
import { Refusal } from '#shared/refusal.ts';
import { formatOf, pragma, visit } from '#electron/core/file/connect.ts';
import { renameFile } from '#electron/core/file/disk.ts';
import { isUnusable, onFile } from '#electron/core/file/failures.ts';
import {
  assertRoom,
  backupFolder,
  discard,
  listBackups,
  moveIntoPlace,
  realFile,
  stampOf,
  startDraft,
} from '#electron/core/file/backups/folder.ts';
import { complete, type Completion } from '#electron/core/file/backups/complete.ts';
import { keepPicture, picturesApart } from '#electron/core/file/backups/pictures.ts';
import { backUp } from '#electron/core/file/backups/take.ts';
import type { Backup } from '#shared/model/backup.ts';
import { verifyCopy } from '#electron/core/file/backups/verify.ts';

export type Restoring = Omit<Completion, 'rescue'>;

/** A picture that the backups have lost may still be in the campaign. */
function completeDraft(file: string, source: string, draft: string, options: Restoring): void {
  visit(draft, (store) => {
    assertRoom(
      file,
      sumBy(picturesApart(store), ({ size }) => size),
    );
    complete(store, source, {
      ...options,
      rescue: (picture) =>
        attempt(() => visit(file, (present) => keepPicture(present, picture, draft))),
    });
  });
}

/** Hands a verified, complete copy of a backup to `place`, which moves it to where it belongs. */
function withCopy<Result>(
  file: string,
  name: string,
  options: Restoring,
  place: (draft: string, backup: Backup) => Result,
): Result {
  const backup = listBackups(file).find((other) => other.name === name);
  if (!backup) throw new Refusal(`${file} has no backup named "${name}".`);
  const source = join(backupFolder(file), name);
  const draft = startDraft(file);
  try {
    assertRoom(file, backup.bytes);
    onFile(source, () => copyFileSync(source, draft));
    // A backup of a newer format is sound, though not for us, and must not be set aside.
    const [failure] = attempt(() => visit(source, (store) => formatOf(store, source)));
    if (failure) throw failure;
    try {
      verifyCopy(draft, source);
    } catch (error) {
      // Off the list, so that the one before it is offered next.
      if (isUnusable(error)) attempt(() => renameFile(source, `${source}.damaged`));
      throw error;
    }
    completeDraft(file, source, draft, options);
    return place(draft, backup);
  } finally {
    discard(draft);
  }
}

function backUpPresent(file: string, { progress }: Restoring): string {
  return visit(file, (store) => {
    formatOf(store, file);
    const before = pragma(store, 'data_version');
    const path = backUp(store, 'restore', { progress });
    // Also refuses a file that is read-only, or that another program is writing to just now.
    store.database.exec('BEGIN IMMEDIATE; UPDATE campaign SET id = id; ROLLBACK');
    if (pragma(store, 'data_version') !== before)
      throw new Refusal(`${file} is being changed by another program; try again in a moment.`);
    return path;
  });
}

/** As a backup if it is sound, and otherwise byte for byte, where no thinning reaches it. */
function keepPresent(file: string, options: Restoring): string | null {
  if (!existsSync(file)) return null;
  try {
    return backUpPresent(file, options);
  } catch (error) {
    if (!isUnusable(error)) throw error;
  }
  const aside = join(backupFolder(file), `${stampOf(Date.now())} set aside${extname(file)}`);
  onFile(file, () => renameFile(file, aside));
  return aside;
}

/** This process must not have the file open. Gives the path at which what was there is kept. */
export function restoreBackup(path: string, name: string, options: Restoring = {}): string | null {
  const file = realFile(path);
  return withCopy(file, name, options, (draft) => {
    const kept = keepPresent(file, options);
    // SQLite would roll the old file's unfinished write back into the new one.
    discard(`${file}-journal`);
    moveIntoPlace(draft, file);
    return kept;
  });
}

/** Makes a campaign of its own beside the original, and gives its path. */
export function copyOfBackup(path: string, name: string, options: Restoring = {}): string {
  const file = realFile(path);
  return withCopy(file, name, options, (draft, { at }) => {
    const day = new Date(at).toLocaleDateString('sv');
    const pathOf = (number: number): string =>
      join(
        dirname(file),
        `${parse(file).name} as of ${day}${number > 1 ? ` (${number})` : ''}${CAMPAIGN_EXTENSION}`,
      );
    let number = 1;
    while (existsSync(pathOf(number))) number += 1;
    // Under a name of its own, so that nobody plays on in the copy by mistake.
    visit(draft, (store) =>
      store.run('UPDATE campaign SET name = substr(name, 1, 170) || ?', ` as of ${day}`),
    );
    const copy = pathOf(number);
    onFile(copy, () => writeFileSync(copy, '', { flag: 'wx' }));
    moveIntoPlace(draft, copy);
    return copy;
  });
}

/** For a backup that was copied by hand, away from its pictures. */
export function completeWithoutLost(file: string): void {
  visit(file, (store) => complete(store, file, { withoutLost: true }));
}
