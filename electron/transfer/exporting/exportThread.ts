// A thread that writes an export's pages and indexes their words, while the core's thread draws the next ones.
import { type MessagePort, parentPort } from 'node:worker_threads';
import type { SitePage } from '#shared/text/siteSearch.ts';
import { toFailure } from '#electron/core/file/failures.ts';
import { createFile } from './disk.ts';
import { SearchIndex } from './searchIndex.ts';

export type Task =
  | { type: 'file'; file: string; text: string }
  | { type: 'words'; page: SitePage; text: string }
  | { type: 'searchIndex'; file: string };

/** One export. Its tasks come through the port, and a `Failure` goes back. */
export interface Order {
  port: MessagePort;
  /** How many tasks are done or dropped. */
  done: Int32Array;
  /** 1 once the tasks that are left are to be dropped. */
  stop: Int32Array;
}

parentPort?.on('message', ({ port, done, stop }: Order) => {
  let index: SearchIndex | undefined;
  function perform(task: Task): void {
    if (task.type === 'file') return createFile(task.file, task.text);
    const words = (index ??= new SearchIndex());
    if (task.type === 'words') words.add(task.page, task.text);
    else createFile(task.file, (write) => words.write(write));
  }
  port.on('message', (task: Task) => {
    try {
      if (!Atomics.load(stop, 0)) perform(task);
    } catch (error) {
      port.postMessage(toFailure(error));
      Atomics.store(stop, 0, 1);
    }
    Atomics.add(done, 0, 1);
    Atomics.notify(done, 0);
  });
  port.on('close', () => index?.close());
});
