// The core's thread. SQLite is synchronous, so it runs here and no window waits on it.
import { parentPort, workerData } from 'node:worker_threads';
import type { HostMessage, NumberedRequest, Progress, Reply } from '#shared/contract/messages.ts';
import { Refusal } from '#shared/refusal.ts';
import { offerSystems, withSystems } from '#shared/rules/loadedSystems.ts';
import { systemRegistry } from '#shared/rules/systems/registry.ts';
import { toFailure } from '#electron/core/file/failures.ts';
import { SingleFile, type SingleFileOptions } from './singleFile.ts';
import { Workspace } from './workspace.ts';
import { AsideAnswer } from '#electron/core/handler.ts';

const TEND_EVERY_MS = 500;
const REPORT_EVERY_MS = 250;

export interface WorkerData {
  /** Holds the id of the request that the user has cancelled. A busy thread gets no messages. */
  cancelled: Int32Array;
  single?: SingleFileOptions;
}

/** A request that reports its progress is a job until it is answered. */
export type WorkerMessage = HostMessage | { id: number; progress: Progress };

const { cancelled, single }: WorkerData = workerData;
const send = (message: WorkerMessage): void => parentPort?.postMessage(message);

let current: { id: number; reportedAt: number; label?: string };

function onProgress(progress: Progress): void {
  if (Atomics.load(cancelled, 0) === current.id)
    throw new Refusal('Cancelled; nothing was changed.', 'cancelled');
  // A stage of unknown length may not report again before it ends.
  const isNews = progress.total === 0 && progress.label !== current.label;
  if (!isNews && performance.now() - current.reportedAt < REPORT_EVERY_MS) return;
  // A long read would keep the other thread's job from committing.
  if (single?.readOnly) throw new Refusal('This thread takes no jobs.');
  current = { id: current.id, reportedAt: performance.now(), label: progress.label };
  send({ id: current.id, progress });
}

offerSystems(systemRegistry);
const workspace = single
  ? new SingleFile(single, onProgress)
  : new Workspace((event) => send({ event }), onProgress);

async function replyOf(answer: Promise<unknown>): Promise<Reply> {
  try {
    return { ok: true, value: await answer };
  } catch (error) {
    if (!(error instanceof Refusal || single)) console.error(error);
    return { ok: false, error: toFailure(error) };
  }
}

async function attend(request: NumberedRequest): Promise<void> {
  current = { id: request.id, reportedAt: performance.now() };
  let aside: Promise<Reply> | undefined;
  const reply = await replyOf(
    withSystems(() => {
      const answer = workspace.dispatch(request);
      if (answer instanceof AsideAnswer) aside = replyOf(answer);
      return aside ? null : answer;
    }),
  );
  if (aside) void aside.then((late) => send({ id: request.id, reply: late }));
  else if (reply.ok && workspace instanceof Workspace)
    send({ id: request.id, reply: { ...reply, tables: workspace.tablesRead(request.command) } });
  else send({ id: request.id, reply });
}

// One at a time, so that nothing changes the campaign while a job loads its files.
let queue = Promise.resolve();
parentPort?.on('message', (request: NumberedRequest) => {
  queue = queue.then(() => attend(request));
});

// A file that is locked just now is reported by the next command that needs it.
function tendLater(tended: Workspace): void {
  const again = (): void => tendLater(tended);
  setTimeout(() => {
    queue = queue.then(() => withSystems(() => tended.tend())).then(again, again);
  }, TEND_EVERY_MS);
}
if (workspace instanceof Workspace) tendLater(workspace);
