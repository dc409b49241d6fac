import type { Worker } from 'node:worker_threads';
import type { NumberedRequest, Reply } from '#shared/contract/messages.ts';
import type { WorkerMessage } from './worker.ts';

const CLOSE: NumberedRequest = { id: -1, command: 'app.close', input: {} };

/**
 * The requests that come in during a job. A second thread answers the reads among them, from the campaign
 * as it was before the job. Whatever it cannot answer, for any reason, waits for the job to end.
 */
export class Meanwhile {
  readonly #startReader: () => Worker | undefined;
  readonly #answer: (id: number, reply: Reply) => void;
  /** Started by the first request, since many jobs end without one. */
  #reader?: Worker;

  constructor(startReader: () => Worker | undefined, answer: (id: number, reply: Reply) => void) {
    this.#startReader = startReader;
    this.#answer = answer;
  }

  offer(request: NumberedRequest): void {
    this.#reader ??= this.#startReader()?.on('message', (message: WorkerMessage) => {
      if ('reply' in message && message.reply.ok) this.#answer(message.id, message.reply);
    });
    this.#reader?.postMessage(request);
  }

  /** No answer is passed on after this, because it might not show the job's result. */
  end(): void {
    const reader = this.#reader;
    reader?.removeAllListeners('message').on('message', (message: WorkerMessage) => {
      if ('reply' in message && message.id === CLOSE.id) void reader.terminate();
    });
    reader?.postMessage(CLOSE);
  }
}
