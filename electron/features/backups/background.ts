import { once } from 'node:events';
import { open } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Refusal } from '#shared/refusal.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { Inspection } from './inspector.ts';
import { discard, finishBackup, startDraft } from '#electron/core/file/backups/folder.ts';
import { backupFailure, bytesIn, thinInBackground } from '#electron/core/file/backups/take.ts';
import type { Occasion } from '#shared/model/backup.ts';

/** Beside this file, as source and as a bundle. */
const INSPECTOR = join(import.meta.dirname, `inspector${extname(import.meta.filename)}`);

/** A millisecond or so of copying, after which waiting commands get their turn. */
const PAGES_A_TURN = 128;
const MAX_UNFLUSHED_PAGES = 4096;

/** SQLite carries this connection's own writes over into the copy, so editing never restarts it. */
async function copyInTurns(store: Store, draft: string): Promise<void> {
  // The last turn waits until the whole copy is on the disk, so most of it must be there already.
  const handle = await open(draft, 'r+');
  let [copied, flushed, flushing] = [0, 0, false];
  async function flush(): Promise<void> {
    const reached = copied;
    flushing = true;
    await handle.datasync().catch(() => undefined);
    [flushed, flushing] = [reached, false];
  }
  const progress = (): number => {
    const unflushed = copied - flushed;
    if (!flushing && unflushed >= MAX_UNFLUSHED_PAGES / 2) void flush();
    if (unflushed >= MAX_UNFLUSHED_PAGES) return 0;
    copied += PAGES_A_TURN;
    return PAGES_A_TURN;
  };
  try {
    const { totalPages } = await store.database.backup(draft, { progress });
    // What better-sqlite3 answers when the file was locked at the first turn.
    if (totalPages === 0) throw new Refusal('The campaign is in use by another program.');
  } finally {
    await handle.close();
  }
}

/** Makes a backup while editing goes on. Gives the pictures to which nothing in it refers. */
export async function backUpInBackground(store: Store, occasion: Occasion): Promise<string[]> {
  const file = store.database.name;
  let draft: string | undefined;
  try {
    draft = startDraft(file, bytesIn(store));
    await copyInTurns(store, draft);
    const at = Date.now();
    const inspector = new Worker(INSPECTOR, { workerData: { draft, file } });
    const [found] = (await once(inspector, 'message')) as [Inspection];
    if ('failure' in found) throw new Refusal(found.failure.message, found.failure.code);
    finishBackup(draft, occasion, at);
    await thinInBackground(file, Date.now());
    return found.unusedPictures;
  } catch (error) {
    if (draft) discard(draft);
    throw backupFailure(file, error);
  }
}
