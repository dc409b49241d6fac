import type { Reply } from './messages.ts';

/** Pairs replies with calls over a channel that only carries messages. */
export class PendingCalls {
  readonly #waiting = new Map<number, (reply: Reply) => void>();
  #lastId = 0;

  send(post: (id: number) => void): Promise<Reply> {
    return new Promise((resolve) => {
      this.#lastId += 1;
      this.#waiting.set(this.#lastId, resolve);
      post(this.#lastId);
    });
  }

  settle(id: number, reply: Reply): void {
    this.#waiting.get(id)?.(reply);
    this.#waiting.delete(id);
  }

  failAll(message: string): void {
    for (const id of this.#waiting.keys())
      this.settle(id, { ok: false, error: { code: 'fault', message } });
  }
}
