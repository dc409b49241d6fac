import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import Database from 'better-sqlite3';
import { Refusal } from '#shared/refusal.ts';
import { onFile } from './failures.ts';
import { APPLICATION_ID, MIGRATIONS } from './schema.ts';
import { Store } from './store.ts';

const SPILL_KIB = 64 * 1024;

const WAIT_FOR_WRITERS_MS = 5000;
const WAIT_FOR_READERS_MS = 60_000;

/** The connection stays open, unless `prepare` fails. */
export function connect<Result>(file: string, prepare: (store: Store) => Result): Result {
  // Resolved, so that no name is taken for ":memory:" or a URI.
  const store = new Store(
    new Database(resolve(file), { fileMustExist: true, timeout: WAIT_FOR_WRITERS_MS }),
  );
  try {
    // The file must be whole between commits, because people copy and sync it while it is open.
    // So a write stays in memory until it commits, unless it outgrows SPILL_KIB.
    store.database.exec(`
      PRAGMA synchronous = EXTRA;
      PRAGMA fullfsync = ON; -- A plain fsync on macOS leaves the commit in the drive's cache.
      PRAGMA cache_spill = -${SPILL_KIB};
      PRAGMA cache_size = -32000;
      PRAGMA foreign_keys = ON;
      PRAGMA recursive_triggers = ON;
      PRAGMA trusted_schema = OFF;
      PRAGMA temp_store = FILE;
    `);
    return prepare(store);
  } catch (error) {
    store.database.close();
    throw error;
  }
}

/** Connects for the length of the work. */
export function visit<Result>(file: string, work: (store: Store) => Result): Result {
  return onFile(file, () =>
    connect(file, (store) => {
      const result = work(store);
      store.database.close();
      return result;
    }),
  );
}

/**
 * Runs a write in one transaction. Once it has begun, only readers can hold it up, such as a backup of a large
 * campaign. They end by themselves and the write may have taken minutes, so it waits much longer for them.
 */
export function write<Result>({ database }: Store, work: () => Result): Result {
  const transaction = database.transaction(() => {
    database.pragma(`busy_timeout = ${WAIT_FOR_READERS_MS}`);
    return work();
  });
  try {
    return transaction.immediate();
  } finally {
    database.pragma(`busy_timeout = ${WAIT_FOR_WRITERS_MS}`);
  }
}

export function pragma(store: Store, name: string): number {
  return store.database.pragma(name, { simple: true }) as number;
}

export const unusable = (file: string, cause: string): Refusal =>
  new Refusal(`${file} ${cause}.`, 'unusable');

/** Looks at the header and the length only, and refuses anything but a campaign that we can read. */
export function formatOf(store: Store, file: string, newest = MIGRATIONS.length): number {
  // One read transaction, so that another writer cannot grow the file between the looks.
  return store.database.transaction(() => {
    const format = pragma(store, 'user_version');
    const { size } = statSync(file);
    if (size === 0) throw unusable(file, 'is empty, not an Arbiter campaign');
    if (pragma(store, 'application_id') !== APPLICATION_ID)
      throw unusable(file, 'is not an Arbiter campaign');
    if (format > newest)
      throw unusable(file, 'was saved by a newer Arbiter; update Arbiter to open it');
    // If another program has put the file in WAL mode, its newest pages may lie beside it.
    const logged = statSync(`${file}-wal`, { throwIfNoEntry: false })?.size ?? 0;
    if (format < 1 || size + logged < pragma(store, 'page_count') * pragma(store, 'page_size'))
      throw unusable(file, 'is damaged or cut short');
    return format;
  })();
}

/** Reads every page, and gives the first few things that are wrong. */
export function damageIn(store: Store): string[] {
  try {
    return store.values<string>('PRAGMA main.integrity_check(5)').filter((line) => line !== 'ok');
  } catch (error) {
    // Full-text search reports damaged settings as an ordinary error.
    if (error instanceof Database.SqliteError && error.code === 'SQLITE_ERROR')
      return [error.message];
    throw error;
  }
}
