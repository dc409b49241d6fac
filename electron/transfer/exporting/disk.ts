// An export is written whole or not at all, and never into a folder in use.
import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { memoize } from 'es-toolkit';
import { Refusal } from '#shared/refusal.ts';
import { makeFolder, renameFile } from '#electron/core/file/disk.ts';
import { onFile } from '#electron/core/file/failures.ts';
import { assertReplaceable } from './target.ts';

const BUFFERED_CHARACTERS = 2 ** 20;

/** Writes a file at a path within the export's folder. */
export type AddFile = (path: string, content: string | Buffer) => void;

export function writeFile(
  out: string,
  overwrite: boolean,
  fill: (write: (text: string) => void) => void,
): void {
  onFile(out, () => assertReplaceable(out, overwrite));
  const draft = join(dirname(out), `.arbiter-${randomUUID()}`);
  const file = onFile(dirname(out), () => openSync(draft, 'wx'));
  try {
    let buffered = '';
    const flush = (): void => onFile(out, () => writeFileSync(file, buffered));
    try {
      fill((text) => {
        buffered += text;
        if (buffered.length < BUFFERED_CHARACTERS) return;
        flush();
        buffered = '';
      });
      flush();
    } finally {
      onFile(out, () => closeSync(file));
    }
    onFile(out, () => renameFile(draft, out));
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Pages left from an earlier export might hold what is hidden by now, so the folder must be empty. */
export function writeFolder(out: string, fill: (add: AddFile) => void): void {
  const made = onFile(out, () => makeFolder(out));
  if (onFile(out, () => readdirSync(out)).length > 0)
    throw new Refusal(`${out} is not empty; export to a new or empty folder.`);
  const makeOnce = memoize(makeFolder);
  const written = new Set<string>();
  try {
    fill((path, content) => {
      const file = join(out, path);
      written.add(join(out, path.split('/')[0] ?? path));
      onFile(file, () => {
        makeOnce(dirname(file));
        writeFileSync(file, content, { flag: 'wx' });
      });
    });
  } catch (error) {
    for (const path of made ? [made] : written) rmSync(path, { recursive: true, force: true });
    throw error;
  }
}
