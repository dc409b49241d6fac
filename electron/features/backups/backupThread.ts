// A thread of its own that makes a backup and reads it from end to end, which takes seconds in a large campaign.
import { truncateSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import type { Failure } from '#shared/contract/messages.ts';
import type { Occasion } from '#shared/model/backup.ts';
import { Refusal } from '#shared/refusal.ts';
import { copyCampaign } from '#electron/core/file/backups/copy.ts';
import { picturesApart } from '#electron/core/file/backups/pictures.ts';
import { keepPictures, planBackup, takeBackup } from '#electron/core/file/backups/take.ts';
import { connect, pragma, visit } from '#electron/core/file/connect.ts';
import { toFailure } from '#electron/core/file/failures.ts';
import { unusedPictures } from '#electron/core/file/pictures.ts';
import type { Store } from '#electron/core/file/store.ts';

export interface Order {
  file: string;
  occasion: Occasion;
  /** 1 once the thread is to let go of the campaign. */
  stop: Int32Array;
  /** 1 while it has the campaign open. */
  reading: Int32Array;
}
export type Outcome = { unusedPictures: string[] } | { failure: Failure };

/** A pause in editing this long is taken for a good moment to start again. */
const QUIET_MS = 1000;
/** The longer that a copy would hold up edits, the longer it waits for a pause: a minute for 300 MB. */
const BYTES_FOR_A_MS_OF_PATIENCE = 5000;

const { file, occasion, stop, reading }: Order = workerData;

function pause(ms = 0): void {
  if (Atomics.wait(stop, 0, 0, ms) !== 'timed-out') throw new Refusal('Stopped.', 'cancelled');
}

function waitForQuiet(store: Store, deadline: number): void {
  let version;
  while (performance.now() < deadline && version !== (version = pragma(store, 'data_version')))
    pause(Math.min(QUIET_MS, deadline - performance.now()));
}

/** An edit waits for one table at most, and the copy then starts again, until its patience is over. */
function copy(store: Store, draft: string): void {
  let deadline;
  for (;;) {
    const plan = planBackup(store);
    const apart = keepPictures(store, plan, draft, () => pause());
    deadline ??= performance.now() + plan.tableBytes / BYTES_FOR_A_MS_OF_PATIENCE;
    pause();
    truncateSync(draft);
    if (copyCampaign(store, draft, apart, { givesWay: performance.now() < deadline })) return;
    waitForQuiet(store, deadline);
  }
}

function copyWhenUnlocked(draft: string): void {
  for (;;) {
    pause();
    try {
      return connect(file, (store) => {
        // A long job locks the file, and this thread must go on hearing that it is to stop.
        store.database.pragma(`busy_timeout = ${QUIET_MS}`);
        copy(store, draft);
        store.database.close();
      });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'SQLITE_BUSY') throw error;
    }
  }
}

function letGo(): void {
  Atomics.store(reading, 0, 0);
  Atomics.notify(reading, 0);
}

const unusedIn = (backup: Store): string[] =>
  unusedPictures(
    backup,
    picturesApart(backup).map(({ hash }) => hash),
  );

function backUp(): Outcome {
  Atomics.store(reading, 0, 1);
  try {
    pause();
    const backup = takeBackup(file, occasion, (draft) => {
      copyWhenUnlocked(draft);
      letGo();
      return Date.now();
    });
    return { unusedPictures: visit(backup, unusedIn) };
  } catch (error) {
    return { failure: toFailure(error) };
  } finally {
    letGo();
  }
}

parentPort?.postMessage(backUp());
