import type { Failure } from '../../../shared/contract/messages.ts';
import { messageOf, Refusal } from '../../../shared/refusal.ts';

const CAUSES: [code: string, cause: string][] = [
  ['SQLITE_NOTADB', 'is not an Arbiter campaign'],
  ['SQLITE_CORRUPT', 'is damaged or cut short'],
  ['SQLITE_FULL', 'cannot be saved because the disk is full'],
  ['SQLITE_READONLY_DBMOVED', 'was moved or replaced while open; open it again'],
  ['SQLITE_READONLY', 'is read-only'],
  ['SQLITE_BUSY', 'is in use by another program; try again in a moment'],
  ['SQLITE_CANTOPEN', 'cannot be opened; check its permissions and those of its folder'],
  ['SQLITE_IOERR', 'could not be read or written; check the disk'],
  ['ENOENT', 'does not exist'],
  ['ENOTDIR', 'does not exist'],
  ['EEXIST', 'already exists'],
  ['EISDIR', 'is a folder, not a file'],
  ['EACCES', 'is not open to you; check its permissions'],
  ['EPERM', 'is not open to you; check its permissions'],
  ['EROFS', 'is on a read-only disk'],
  ['ENOSPC', 'cannot be saved because the disk is full'],
  ['ENAMETOOLONG', 'has too long a name'],
];

/** Runs work on a file, and turns what the disk or SQLite may say into a sentence about it. */
export function onFile<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : '';
    const cause = CAUSES.find(([known]) => code.startsWith(known))?.[1];
    throw cause ? new Refusal(`${file} ${cause}.`) : error;
  }
}

export function toFailure(error: unknown): Failure {
  if (error instanceof Refusal) return { code: error.code, message: error.message };
  return { code: 'fault', message: `Arbiter hit a fault and changed nothing: ${messageOf(error)}` };
}
