import { sumBy } from 'es-toolkit';
import { call } from './connection.ts';
import { base64Of } from './files.ts';

export interface PickedFile {
  path: string;
  file: File;
}

const BATCH_BYTES = 2 * 2 ** 20;
const BATCH_FILES = 200;

function* batchesOf(files: PickedFile[]): Generator<{ path: string; blob: Blob }[]> {
  let [batch, bytes] = [[] as { path: string; blob: Blob }[], 0];
  for (const { path, file } of files) {
    // An empty file is one empty piece.
    for (let start = 0; start === 0 || start < file.size; start += BATCH_BYTES) {
      const blob = file.slice(start, start + BATCH_BYTES);
      batch.push({ path, blob });
      bytes += blob.size;
      if (bytes < BATCH_BYTES && batch.length < BATCH_FILES) continue;
      yield batch;
      [batch, bytes] = [[], 0];
    }
  }
  yield batch;
}

/** Copies the files to a temporary folder, and returns its path. Aborting removes the folder, then or later. */
export async function upload(
  files: PickedFile[],
  signal: AbortSignal,
  onShare: (share: number) => void,
): Promise<string> {
  const total = sumBy(files, ({ file }) => file.size);
  const { upload: name, folder } = await call('upload.add', { pieces: [] });
  // With the host gone there is nobody left to tidy up, or to tell.
  const discard = (): void => void call('upload.discard', { upload: name }).catch(() => undefined);
  if (signal.aborted) discard();
  signal.addEventListener('abort', discard);
  let sent = 0;
  for (const batch of batchesOf(files)) {
    const pieces = await Promise.all(
      batch.map(async ({ path, blob }) => ({ path, base64: await base64Of(blob, path) })),
    );
    signal.throwIfAborted();
    await call('upload.add', { upload: name, pieces });
    onShare((sent += sumBy(batch, ({ blob }) => blob.size)) / (total || 1));
  }
  return folder;
}
