import { EventEmitter } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import {
  CANCEL,
  type CoreEvent,
  type NumberedRequest,
  type Progress,
  type Reply,
  type Request,
} from '#shared/contract/messages.ts';
import { PendingCalls } from '#shared/contract/pending.ts';
import { Refusal } from '#shared/refusal.ts';
import { Meanwhile } from './meanwhile.ts';
import type { SingleFileOptions } from './singleFile.ts';
import type { WorkerData, WorkerMessage } from './worker.ts';

/** A core that crashes again this soon is started by the next call only, so that it cannot loop. */
const CRASH_LOOP_MS = 10_000;
/** These may replace the file, so no second thread may have it open. */
const RESTORES = /^(backup\.restore|trouble\.proceed)$/;

/** The default is eight times as much, which a long job fills for next to no gain. */
const resourceLimits = { maxYoungGenerationSizeMb: 24 };

/** The core as a host sees it: requests in, replies and events out, on a thread of its own. */
export class Core extends EventEmitter<{ event: [CoreEvent] }> {
  readonly #workerFile: string;
  readonly #single?: SingleFileOptions;
  readonly #cancelled = new Int32Array(new SharedArrayBuffer(4));
  readonly #pending = new PendingCalls();
  /** In the order in which they came. Those that came during the present job are not `posted` yet. */
  readonly #unanswered = new Map<number, { request: NumberedRequest; posted: boolean }>();
  #job?: { id: number; meanwhile: Meanwhile };
  #worker?: Worker;
  /** The thread that was told to stop, whose exit is no crash. */
  #ending?: Worker;
  #isStopped = false;
  #file: string | null = null;
  #lastCrash = -Infinity;

  constructor(workerFile: string, single?: SingleFileOptions) {
    super();
    this.#workerFile = workerFile;
    this.#single = single;
    // Left to grow from 1 MB, the young heap of the core's thread makes its start a fifth dearer.
    setFlagsFromString('--min-semi-space-size=16');
    this.#start();
  }

  call({ command, input, run }: Request): Promise<Reply> {
    if (command === CANCEL) {
      if (this.#job) Atomics.store(this.#cancelled, 0, this.#job.id);
      return Promise.resolve({ ok: true, value: null });
    }
    // A picture that is still being served must not start the core again.
    if (this.#isStopped)
      return Promise.resolve({
        ok: false,
        error: { code: 'refused', message: 'Arbiter has stopped.' },
      });
    const worker = this.#worker ?? this.#start();
    return this.#pending.send((id) => {
      const request = { id, command, input, run };
      this.#unanswered.set(id, { request, posted: !this.#job });
      if (this.#job) this.#job.meanwhile.offer(request);
      else worker.postMessage(request);
    });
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
    this.#isStopped = true;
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

  #settle(id: number, reply: Reply): void {
    this.#unanswered.delete(id);
    this.#pending.settle(id, reply);
  }

  #report(id: number, progress: Progress): void {
    if (!this.#job) {
      // By default a heap grows to four times what it holds. Set at the start, a flag would slow that.
      setFlagsFromString('--heap-growing-percent=10');
      const file = RESTORES.test(this.#unanswered.get(id)?.request.command ?? '')
        ? null
        : this.#file;
      const meanwhile = new Meanwhile(
        () => (file ? this.#spawn({ file, readOnly: true }) : undefined),
        (...answer) => this.#settle(...answer),
      );
      this.#job = { id, meanwhile };
      for (const { request } of this.#unanswered.values())
        if (request.id > id) meanwhile.offer(request);
    }
    this.emit('event', { type: 'progress', progress });
  }

  #endJob(): void {
    if (!this.#job) return;
    this.#job.meanwhile.end();
    this.#job = undefined;
    for (const waiting of this.#unanswered.values()) {
      if (!waiting.posted) this.#worker?.postMessage(waiting.request);
      waiting.posted = true;
    }
    this.emit('event', { type: 'progress', progress: null });
  }

  #hear(message: WorkerMessage): void {
    if ('progress' in message) return this.#report(message.id, message.progress);
    // A job announces its change before it answers, and from then on the second thread is behind.
    if ('event' in message || message.id === this.#job?.id) this.#endJob();
    if ('reply' in message) return this.#settle(message.id, message.reply);
    if (message.event.type === 'opened') this.#file = message.event.file;
    this.emit('event', message.event);
  }

  #spawn(single?: SingleFileOptions): Worker {
    const workerData: WorkerData = { cancelled: this.#cancelled, single };
    return new Worker(this.#workerFile, { workerData, resourceLimits }).on('error', console.error);
  }

  #start(): Worker {
    const worker = this.#spawn(this.#single);
    this.#worker = worker;
    worker.on('message', (message: WorkerMessage) => this.#hear(message));
    worker.on('exit', () => {
      this.#worker = undefined;
      this.#unanswered.clear();
      this.#endJob();
      this.#pending.failAll("Arbiter's core stopped before it answered. Try again.");
      if (this.#ending !== worker) this.#recover();
    });
    if (this.#file) void this.#reopen(this.#file);
    return worker;
  }
}
