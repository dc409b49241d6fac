// An export is written whole or not at all, and never into a folder in use.
import { randomUUID } from 'node:crypto';
import { closeSync, existsSync, openSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { memoize } from 'es-toolkit';
import { Refusal } from '#shared/refusal.ts';
import { makeFolder, renameFile } from '#electron/core/file/disk.ts';
import { onFile } from '#electron/core/file/failures.ts';
import { assertReplaceable } from './target.ts';

const BUFFERED_CHARACTERS = 2 ** 16;

export type Write = (text: string) => void;

/** What a file holds: one text, or pieces that are written as they come. With no piece, there is no file. */
export type Content = string | ((write: (piece: string | Buffer) => void) => void);

/** Writes a file at a path within the export's folder. */
export type AddFile = (path: string, content: Content) => void;

/** A failure goes by the name of `shown`. */
function create(path: string, content: Content, shown = path): void {
  if (typeof content === 'string')
    return onFile(shown, () => writeFileSync(path, content, { flag: 'wx', encoding: 'utf8' }));
  let file: number | undefined;
  let buffered = '';
  function flush(bytes?: Buffer): void {
    const open = (file ??= onFile(dirname(path), () => openSync(path, 'wx')));
    for (const data of [buffered, bytes]) if (data) onFile(shown, () => writeFileSync(open, data));
    buffered = '';
  }
  try {
    content((piece) => {
      if (typeof piece !== 'string') return flush(piece);
      buffered += piece;
      if (file === undefined || buffered.length >= BUFFERED_CHARACTERS) flush();
    });
    if (buffered) flush();
  } finally {
    onFile(shown, () => file !== undefined && closeSync(file));
  }
}

export function writeFile(out: string, overwrite: boolean, content: Content): void {
  onFile(out, () => assertReplaceable(out, overwrite));
  const draft = join(dirname(out), `.arbiter-${randomUUID()}`);
  try {
    create(draft, content, out);
    onFile(out, () => renameFile(draft, out));
  } finally {
    if (existsSync(draft)) rmSync(draft);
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
      written.add(path.split('/', 1)[0] ?? path);
      onFile(file, () => makeOnce(dirname(file)));
      create(file, content);
    });
  } catch (error) {
    for (const path of made ? [made] : Array.from(written, (name) => join(out, name)))
      rmSync(path, { recursive: true, force: true });
    throw error;
  }
}
