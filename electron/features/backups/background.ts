import { once } from 'node:events';
import { extname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Occasion } from '#shared/model/backup.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Order, Outcome } from './backupThread.ts';

/** Beside this file, as source and as a bundle. */
const THREAD = join(import.meta.dirname, `backupThread${extname(import.meta.filename)}`);
const LONGEST_STOP_MS = 10_000;

const flag = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));

/**
 * Makes a backup while editing goes on. Gives the pictures to which nothing in it refers.
 * Aborting returns once the thread has let go of the file.
 */
export async function backUpInBackground(
  file: string,
  occasion: Occasion,
  signal?: AbortSignal,
): Promise<string[]> {
  const order: Order = { file, occasion, stop: flag(), reading: flag() };
  signal?.addEventListener('abort', () => {
    Atomics.store(order.stop, 0, 1);
    Atomics.notify(order.stop, 0);
    Atomics.wait(order.reading, 0, 1, LONGEST_STOP_MS);
  });
  const [outcome] = (await once(new Worker(THREAD, { workerData: order }), 'message')) as [Outcome];
  if ('failure' in outcome) throw new Refusal(outcome.failure.message, outcome.failure.code);
  return outcome.unusedPictures;
}
