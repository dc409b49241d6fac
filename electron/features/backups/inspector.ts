// A thread of its own that reads a fresh copy from end to end, which takes seconds in a large campaign.
import { parentPort, workerData } from 'node:worker_threads';
import type { Failure } from '#shared/contract/messages.ts';
import { visit } from '#electron/core/file/connect.ts';
import { toFailure } from '#electron/core/file/failures.ts';
import { unusedPictures } from '#electron/core/file/pictures.ts';
import { verifyCopy } from '#electron/core/file/backups/verify.ts';

export type Inspection = { unusedPictures: string[] } | { failure: Failure };

function inspect({ draft, file }: { draft: string; file: string }): Inspection {
  try {
    verifyCopy(draft, file);
    return { unusedPictures: visit(draft, unusedPictures) };
  } catch (error) {
    return { failure: toFailure(error) };
  }
}

parentPort?.postMessage(inspect(workerData));
