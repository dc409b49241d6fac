import { resolve } from 'node:path';
import { homedir } from 'node:os';
// Making folders and renaming files, in the ways that also work on Windows.
import { mkdirSync, renameSync, statSync } from 'node:fs';

/** What Windows answers while a virus scanner or an indexer has a file open. */
const HELD = ['EPERM', 'EACCES', 'EBUSY'];
const PAUSES_MS = [10, 20, 50, 100, 200, 400, 800, 1600];

/** Makes a folder and those above it. Gives the topmost one that it had to make. */
export function makeFolder(folder: string): string | undefined {
  // On Windows, `mkdir` of a drive's root fails even with `recursive`.
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return undefined;
  return mkdirSync(folder, { recursive: true });
}

/** On Windows, waits up to three seconds for another program to let go of either file. */
export function renameFile(from: string, to: string): void {
  for (const pause of process.platform === 'win32' ? PAUSES_MS : []) {
    try {
      return renameSync(from, to);
    } catch (error) {
      if (!HELD.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  renameSync(from, to);
}

/** A path as a user typed it, which may start with `~`, made absolute. */
export function typedPath(path: string): string {
  return resolve(path.replace(/^~(?=$|[\\/])/, () => homedir()));
}
