import { closeSync, existsSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { randomUUID } from 'node:crypto';
import { dirname, join } from 'node:path';
import { renameFile } from '#electron/core/file/disk.ts';
import { onFile } from '#electron/core/file/failures.ts';

const BUFFERED_CHARACTERS = 2 ** 16;

export type Write = (text: string) => void;

/** What a file holds: one text, or pieces that are written as they come. With no piece, there is no file. */
export type Content = string | ((write: (piece: string | Buffer) => void) => void);

/** It never overwrites. A failure goes by the name of `shown`. */
export function createFile(path: string, content: Content, shown = path): void {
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

/** Whole or not at all, in the place of any file that is there. */
export function replaceFile(out: string, content: Content): void {
  const draft = join(dirname(out), `.arbiter-${randomUUID()}`);
  try {
    createFile(draft, content, out);
    onFile(out, () => renameFile(draft, out));
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
}
