// The core's thread. SQLite is synchronous, so it runs here and no window waits on it.
import { parentPort, workerData } from 'node:worker_threads';
import type { HostMessage, NumberedRequest, Progress, Reply } from '#shared/contract/messages.ts';
import { Refusal } from '#shared/refusal.ts';
import { offerSystems, withSystems } from '#shared/rules/loadedSystems.ts';
import { systemRegistry } from '#shared/rules/systems/registry.ts';
import { toFailure } from '#electron/core/file/failures.ts';
import { Workspace } from './workspace.ts';
import { AsideAnswer } from '#electron/core/handler.ts';

const TEND_EVERY_MS = 500;
const REPORT_EVERY_MS = 250;

const cancelFlag: Int32Array = workerData;
const send = (message: HostMessage): void => parentPort?.postMessage(message);

let lastReport = 0;
let reported = false;

function onProgress(progress: Progress): void {
  // A click that comes too late for its job must not stop the edit that waited behind it.
  if (reported && Atomics.load(cancelFlag, 0) === 1)
    throw new Refusal('Cancelled; nothing was changed.', 'cancelled');
  if (performance.now() - lastReport < REPORT_EVERY_MS) return;
  lastReport = performance.now();
  reported = true;
  send({ event: { type: 'progress', progress } });
}

offerSystems(systemRegistry);
const workspace = new Workspace((event) => send({ event }), onProgress);

async function replyOf(answer: Promise<unknown>): Promise<Reply> {
  try {
    return { ok: true, value: await answer };
  } catch (error) {
    if (!(error instanceof Refusal)) console.error(error);
    return { ok: false, error: toFailure(error) };
  }
}

async function attend(request: NumberedRequest): Promise<void> {
  Atomics.store(cancelFlag, 0, 0);
  [lastReport, reported] = [performance.now(), false];
  let aside: Promise<Reply> | undefined;
  const reply = await replyOf(
    withSystems(() => {
      const answer = workspace.dispatch(request);
      if (answer instanceof AsideAnswer) aside = replyOf(answer);
      return aside ? null : answer;
    }),
  );
  if (reported) send({ event: { type: 'progress', progress: null } });
  if (aside) void aside.then((late) => send({ id: request.id, reply: late }));
  else send({ id: request.id, reply });
}

// One at a time, so that nothing changes the campaign while a job loads its files.
let queue = Promise.resolve();
parentPort?.on('message', (request: NumberedRequest) => {
  queue = queue.then(() => attend(request));
});

// A file that is locked just now is reported by the next command that needs it.
function tendLater(): void {
  setTimeout(() => {
    queue = queue.then(() => withSystems(() => workspace.tend())).then(tendLater, tendLater);
  }, TEND_EVERY_MS);
}
tendLater();
