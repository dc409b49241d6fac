import { extname, join } from 'node:path';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { once } from 'es-toolkit';
import type { Failure } from '#shared/contract/messages.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Order, Task } from './exportThread.ts';

/** Beside this file, as source and as a bundle. */
const THREAD = join(import.meta.dirname, `exportThread${extname(import.meta.filename)}`);
/** So that a slow disk does not fill the memory with pages. */
const MAX_WAITING = 256;
const REPORT_EVERY_MS = 250;
const LONGEST_STOP_MS = 10_000;

/** It stays for the next export. */
const thread = once(() => {
  const worker = new Worker(THREAD, { resourceLimits: { maxYoungGenerationSizeMb: 6 } });
  worker.unref();
  return worker;
});

const counter = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));

/**
 * Has a second thread do the tasks that `work` sends, in order. It returns when they are done, and
 * throws only once that thread has stopped writing. `whileWaiting` may throw, to cancel.
 */
export function inBackground(
  whileWaiting: () => void,
  work: (send: (task: Task) => void) => void,
): void {
  const { port1: port, port2 } = new MessageChannel();
  const order: Order = { port: port2, done: counter(), stop: counter() };
  thread().postMessage(order, [port2]);
  let sent = 0;

  /** False if no task ends for that long. */
  function waitUntilLeft(most: number, ms: number): boolean {
    for (let done; sent - (done = Atomics.load(order.done, 0)) > most;)
      if (Atomics.wait(order.done, 0, done, ms) === 'timed-out') return false;
    return true;
  }
  function catchUp(most: number): void {
    while (!waitUntilLeft(most, REPORT_EVERY_MS)) whileWaiting();
    const failure: Failure | undefined = receiveMessageOnPort(port)?.message;
    if (failure) throw new Refusal(failure.message, failure.code);
  }

  try {
    work((task) => {
      port.postMessage(task);
      sent += 1;
      catchUp(MAX_WAITING);
    });
    catchUp(0);
  } finally {
    Atomics.store(order.stop, 0, 1);
    waitUntilLeft(0, LONGEST_STOP_MS);
    port.close();
  }
}
