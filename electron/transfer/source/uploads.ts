import { appendFileSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, sep } from 'node:path';
import { Refusal } from '../../../shared/refusal.ts';
import { onFile } from '../../campaign/file/failures.ts';
import type { Handlers } from '../../campaign/handler.ts';

export const UPLOAD_PREFIX = 'arbiter-upload-';

export const uploadHandlers: Handlers<'upload.'> = {
  'upload.add'(_, { upload, pieces }) {
    const folder = upload ? join(tmpdir(), upload) : mkdtempSync(join(tmpdir(), UPLOAD_PREFIX));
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
