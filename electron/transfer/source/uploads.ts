import { appendFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, sep } from 'node:path';
import { attempt } from 'es-toolkit';
import { Refusal } from '#shared/refusal.ts';
import { onFile } from '#electron/core/file/failures.ts';
import type { Handlers } from '#electron/core/handler.ts';

export const UPLOAD_PREFIX = 'arbiter-upload-';

const OF_PROCESS = new RegExp(`^${UPLOAD_PREFIX}(\\d+)_`);

/** Signal 0 is never sent: it only asks. */
const hasEnded = (pid: number): boolean =>
  attempt<true, NodeJS.ErrnoException>(() => process.kill(pid, 0))[0]?.code === 'ESRCH';

/** Each folder is named after its process, so that the next upload can clear what a crash has left. */
function newFolder(): string {
  for (const name of readdirSync(tmpdir())) {
    const pid = OF_PROCESS.exec(name)?.[1];
    // Another user's folder cannot be removed, and is no reason to fail.
    if (pid && hasEnded(Number(pid)))
      attempt(() => rmSync(join(tmpdir(), name), { recursive: true }));
  }
  return mkdtempSync(join(tmpdir(), `${UPLOAD_PREFIX}${process.pid}_`));
}

export const uploadHandlers: Handlers<'upload.'> = {
  'upload.add'(_, { upload, pieces }) {
    const folder = upload ? join(tmpdir(), upload) : newFolder();
    for (const { path, base64 } of pieces) {
      const file = join(folder, path);
      if (!file.startsWith(folder + sep)) throw new Refusal(`"${path}" leads out of its folder.`);
      onFile(path, () => {
        mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
        appendFileSync(file, base64, 'base64');
      });
    }
    return { upload: basename(folder), folder };
  },

  'upload.discard'(_, { upload }) {
    rmSync(join(tmpdir(), upload), { recursive: true, force: true });
    return null;
  },
};
