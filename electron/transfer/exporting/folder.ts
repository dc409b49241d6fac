// A folder is exported whole or not at all, and never into one that is in use.
import { readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { memoize } from 'es-toolkit';
import { Refusal } from '#shared/refusal.ts';
import type { SitePage } from '#shared/text/siteSearch.ts';
import { makeFolder } from '#electron/core/file/disk.ts';
import { onFile } from '#electron/core/file/failures.ts';
import type { Context } from '#electron/core/handler.ts';
import { inBackground } from './background.ts';
import { type Content, createFile } from './disk.ts';

/** Writes a file at a path within the export's folder. */
export type AddFile = (path: string, content: Content) => void;

export interface Folder {
  add: AddFile;
  /** Files a page of a site under its name and the words of a text. */
  indexPage: (page: SitePage, text: string) => void;
  /** Writes the index of all those pages. */
  addSearchIndex: (path: string) => void;
}

/** Pages left from an earlier export might hold what is hidden by now, so the folder must be empty. */
export function writeFolder(
  { progress }: Context,
  out: string,
  fill: (folder: Folder) => void,
): void {
  const made = onFile(out, () => makeFolder(out));
  if (onFile(out, () => readdirSync(out)).length > 0)
    throw new Refusal(`${out} is not empty; export to a new or empty folder.`);
  const makeOnce = memoize(makeFolder);
  const written = new Set<string>();
  function fileAt(path: string): string {
    const file = join(out, path);
    written.add(path.split('/', 1)[0] ?? path);
    onFile(file, () => makeOnce(dirname(file)));
    return file;
  }
  try {
    inBackground(
      () => progress('Writing the files', 0, 0),
      (send) =>
        fill({
          add: (path, content) =>
            typeof content === 'string'
              ? send({ type: 'file', file: fileAt(path), text: content })
              : createFile(fileAt(path), content),
          indexPage: (page, text) => send({ type: 'words', page, text }),
          addSearchIndex: (path) => send({ type: 'searchIndex', file: fileAt(path) }),
        }),
    );
  } catch (error) {
    for (const path of made ? [made] : Array.from(written, (name) => join(out, name)))
      rmSync(path, { recursive: true, force: true });
    throw error;
  }
}
