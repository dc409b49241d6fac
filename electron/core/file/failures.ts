import { dirname, resolve } from 'node:path';
import type { Failure } from '#shared/contract/messages.ts';
import { type FailureCode, messageOf, Refusal } from '#shared/refusal.ts';

const CAUSES: [code: string, cause: string, failure?: FailureCode][] = [
  ['SQLITE_NOTADB', 'is not an Arbiter campaign', 'unusable'],
  ['SQLITE_CORRUPT', 'is damaged or cut short', 'unusable'],
  ['SQLITE_FULL', 'cannot be saved because the disk is full'],
  ['SQLITE_READONLY_DBMOVED', 'was moved or replaced while open; open it again'],
  ['SQLITE_READONLY', 'is read-only'],
  ['SQLITE_BUSY', 'is in use by another program; try again in a moment'],
  ['SQLITE_CANTOPEN', 'cannot be opened; check its permissions and those of its folder'],
  ['SQLITE_IOERR_WRITE', 'cannot be saved; the disk may be full or failing'],
  ['SQLITE_IOERR', 'could not be read or written; check the disk'],
  ['ENOENT', 'does not exist'],
  ['ENOTDIR', 'does not exist'],
  ['EEXIST', 'already exists'],
  ['EISDIR', 'is a folder, not a file'],
  ['EACCES', 'is not open to you; check its permissions'],
  ['EPERM', 'is not open to you; check its permissions'],
  ['EROFS', 'is on a read-only disk'],
  ['ENOSPC', 'cannot be saved because the disk is full'],
  ['EDQUOT', 'cannot be saved because your share of the disk is full'],
  ['EFBIG', 'cannot be saved because the disk is full or takes no file so large'],
  ['EIO', 'could not be read or written; check the disk'],
  ['ELOOP', 'is a symbolic link that leads in a circle'],
  ['EBUSY', 'is in use by another program; try again in a moment'],
  ['ENAMETOOLONG', 'has too long a name'],
];

type FileError = NodeJS.ErrnoException;

/** The disk says which path it failed on. What lies beside, above or in the file counts as the file. */
function culprit(file: string, { path = file }: FileError): string {
  const [meant, failed] = [resolve(file), resolve(path)];
  const nested = meant.startsWith(failed) || failed.startsWith(meant);
  return nested || dirname(failed) === dirname(meant) ? file : path;
}

/** Turns what the disk or SQLite may say into a sentence about the file. Any other error stays as it is. */
export function aboutFile(file: string, error: unknown): unknown {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  const [, cause, failure] = CAUSES.find(([known]) => code.startsWith(known)) ?? [];
  return cause ? new Refusal(`${culprit(file, error as FileError)} ${cause}.`, failure) : error;
}

export function onFile<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw aboutFile(file, error);
  }
}

export function isUnusable(error: unknown): error is Refusal {
  return error instanceof Refusal && error.code === 'unusable';
}

export function toFailure(error: unknown): Failure {
  if (error instanceof Refusal) return { code: error.code, message: error.message };
  return { code: 'fault', message: `Arbiter hit a fault and changed nothing: ${messageOf(error)}` };
}
