import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import { pragma } from '../connect.ts';
import { aboutFile, isUnusable } from '../failures.ts';
import type { Store } from '../store.ts';
import { backupFolder, discard, listBackups, finishBackup, startDraft } from './folder.ts';
import { surplus } from './thinning.ts';
import { verifyCopy } from './verify.ts';
import type { Occasion } from '#shared/model/backup.ts';

export const bytesIn = (store: Store): number =>
  pragma(store, 'page_count') * pragma(store, 'page_size');

/** The refusal for a failed backup. It names the campaign if that is damaged, and else the folder. */
export function backupFailure(file: string, error: unknown): unknown {
  const damage = aboutFile(file, error);
  if (isUnusable(damage)) return damage;
  const cause = aboutFile(backupFolder(file), error);
  return cause instanceof Refusal
    ? new Refusal(`No backup could be made: ${cause.message}`)
    : cause;
}

/** Paths of the backups that have become one too many. */
const surplusOf = (file: string, now: number): string[] =>
  surplus(listBackups(file), now).map(({ name }) => join(backupFolder(file), name));

/** Deleting a large file takes long enough to be felt, so this does not hold up the thread. */
export async function thinInBackground(file: string, now: number): Promise<void> {
  await Promise.allSettled(surplusOf(file, now).map((path) => rm(path)));
}

/** Makes and verifies a backup before it returns, and gives its path. */
export function backUp(store: Store, occasion: Occasion, at = Date.now()): string {
  const file = store.database.name;
  let draft: string | undefined;
  try {
    draft = startDraft(file, bytesIn(store));
    store.run('VACUUM main INTO ?', draft);
    verifyCopy(draft, file);
    const path = finishBackup(draft, occasion, at);
    surplusOf(file, at).forEach(discard);
    return path;
  } catch (error) {
    if (draft) discard(draft);
    throw backupFailure(file, error);
  }
}
