import { EventEmitter } from 'node:events';
import { Worker } from 'node:worker_threads';
import {
  CANCEL,
  type CoreEvent,
  type HostMessage,
  type Reply,
  type Request,
} from '#shared/contract/messages.ts';
import { PendingCalls } from '#shared/contract/pending.ts';
import { Refusal } from '#shared/refusal.ts';

/** A core that crashes again this soon is started by the next call only, so that it cannot loop. */
const CRASH_LOOP_MS = 10_000;

/** The core as a host sees it: requests in, replies and events out, on a thread of its own. */
export class Core extends EventEmitter<{ event: [CoreEvent] }> {
  readonly #workerFile: string;
  readonly #cancelFlag = new Int32Array(new SharedArrayBuffer(4));
  readonly #pending = new PendingCalls();
  #worker?: Worker;
  /** The thread that was told to stop, whose exit is no crash. */
  #ending?: Worker;
  #file: string | null = null;
  #lastCrash = -Infinity;

  constructor(workerFile: string) {
    super();
    this.#workerFile = workerFile;
    this.#start();
  }

  call({ command, input, run }: Request): Promise<Reply> {
    if (command === CANCEL) {
      Atomics.store(this.#cancelFlag, 0, 1);
      return Promise.resolve({ ok: true, value: null });
    }
    const worker = this.#worker ?? this.#start();
    return this.#pending.send((id) => worker.postMessage({ id, command, input, run }));
  }

  async open(file: string): Promise<void> {
    const reply = await this.call({ command: 'app.open', input: { file } });
    if (!reply.ok) throw new Refusal(reply.error.message, reply.error.code);
  }

  async restart(): Promise<void> {
    await this.#end();
    this.#start();
  }

  /** Lets the calls already made finish first. */
  async stop(): Promise<void> {
    if (this.#worker) await this.call({ command: 'app.close', input: {} });
    await this.#end();
  }

  async #end(): Promise<void> {
    this.#ending = this.#worker;
    await this.#worker?.terminate();
  }

  #recover(): void {
    if (performance.now() - this.#lastCrash > CRASH_LOOP_MS) this.#start();
    this.#lastCrash = performance.now();
  }

  async #reopen(file: string): Promise<void> {
    const reply = await this.call({ command: 'app.open', input: { file } });
    if (reply.ok || reply.error.code === 'fault') return;
    this.#file = null;
    this.emit('event', { type: 'opened', file: null });
  }

  #start(): Worker {
    const worker = new Worker(this.#workerFile, { workerData: this.#cancelFlag });
    this.#worker = worker;
    worker.on('message', (message: HostMessage) => {
      if ('reply' in message) return this.#pending.settle(message.id, message.reply);
      if (message.event.type === 'opened') this.#file = message.event.file;
      this.emit('event', message.event);
    });
    worker.on('error', (error) => console.error(error));
    worker.on('exit', () => {
      this.#worker = undefined;
      this.#pending.failAll("Arbiter's core stopped before it answered. Try again.");
      this.emit('event', { type: 'progress', progress: null });
      if (this.#ending !== worker) this.#recover();
    });
    if (this.#file) void this.#reopen(this.#file);
    return worker;
  }
}
