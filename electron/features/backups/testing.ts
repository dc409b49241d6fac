import { closeSync, openSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { backupFolder, listBackups } from '#electron/core/file/backups/folder.ts';

export function query(file: string, sql: string) {
  const database = new Database(file, { readonly: true });
  try {
    return database.prepare(sql).pluck().all();
  } finally {
    database.close();
  }
}

export const namesIn = (file: string) => query(file, 'SELECT name FROM entries ORDER BY id');

/** Each backup's occasion and the names in it, newest first. */
export const backupFolderOf = (file: string) =>
  listBackups(file).map(({ name, occasion }) => [
    occasion,
    namesIn(join(backupFolder(file), name)),
  ]);

/** Spoils the first page of one table or index, which leaves the header and the length as they were. */
export function spoilPage(file: string, table: string) {
  const [page] = query(file, `SELECT rootpage FROM sqlite_schema WHERE name = '${table}'`);
  const [size] = query(file, 'PRAGMA page_size');
  const descriptor = openSync(file, 'r+');
  writeSync(descriptor, Buffer.alloc(size, 0xff), 0, size, (page - 1) * size);
  closeSync(descriptor);
  return readFileSync(file);
}
