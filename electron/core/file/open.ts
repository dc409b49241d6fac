import { rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { attempt } from 'es-toolkit';
import { messageOf, Refusal } from '#shared/refusal.ts';
import { complete } from './backups/complete.ts';
import { backUp } from './backups/take.ts';
import { connect, formatOf, pragma, unusable, visit } from './connect.ts';
import { makeFolder } from './disk.ts';
import { aboutFile, onFile } from './failures.ts';
import { APPLICATION_ID, MIGRATIONS } from './schema.ts';
import type { Store } from './store.ts';
import { allSystems } from '#shared/rules/loadedSystems.ts';

function applyMigrations(store: Store, migrations: string[]): void {
  for (const migration of migrations.slice(pragma(store, 'user_version')))
    store.database.exec(migration);
  store.database.pragma(`user_version = ${migrations.length}`);
}

/**
 * Brings a file to the newest format, whole or not at all. `finish` does the part that is
 * not SQL, in the same transaction.
 */
export function migrate(
  file: string,
  finish: (store: Store) => void,
  migrations = MIGRATIONS,
): void {
  visit(file, (store) => {
    backUp(store, 'migration');
    // Remaking a table drops the old one, which would delete the rows that point at it.
    store.database.pragma('foreign_keys = OFF');
    const change = store.database.transaction(() => {
      applyMigrations(store, migrations);
      if (store.count('pragma_foreign_key_check') > 0) throw new Error('rows point at nothing');
      finish(store);
    });
    try {
      change.immediate();
    } catch (error) {
      const known = aboutFile(file, error);
      if (known instanceof Refusal) throw known;
      throw new Refusal(
        `${file} could not be brought to the present format, and is unchanged: ${messageOf(error)}.`,
      );
    }
  });
}

/** WAL mode, which another program may have set, keeps commits out of the one file that people copy. */
function leaveWalMode(store: Store): void {
  const [refused] = attempt(() => store.database.pragma('journal_mode = DELETE'));
  // That program still has it open. Until the next opening, each commit is copied into the file.
  if (refused) store.database.pragma('wal_autocheckpoint = 1');
}

/** `use` takes over the connection. */
export function openFile<Result>(
  file: string,
  use: (store: Store) => Result,
  finish: (store: Store) => void,
): Result {
  return onFile(file, () => {
    const status = statSync(file, { throwIfNoEntry: false });
    if (!status) throw unusable(file, 'does not exist');
    if (!status.isFile()) throw new Refusal(`${file} is a folder, not a campaign file.`);
    return connect(file, (store) => {
      const format = formatOf(store, file);
      leaveWalMode(store);
      // It may be a backup that was copied by hand.
      complete(store, file);
      if (format === MIGRATIONS.length) return use(store);
      store.database.close();
      // Reindexing needs them, and a migration should not stop halfway to load them.
      allSystems();
      migrate(file, finish);
      return connect(file, use);
    });
  });
}

/** It never overwrites, and leaves nothing if `fill` fails. */
export function inNewFile(file: string, fill: () => void): void {
  onFile(dirname(file), () => makeFolder(dirname(file)));
  onFile(file, () => writeFileSync(file, '', { flag: 'wx' }));
  try {
    onFile(file, fill);
  } catch (error) {
    rmSync(file, { force: true });
    throw error;
  }
}

/** Makes a campaign's file, and fills it in one transaction. */
export function createFile(file: string, fill: (store: Store) => void): void {
  const build = (store: Store): void => {
    store.database.pragma(`application_id = ${APPLICATION_ID}`);
    applyMigrations(store, MIGRATIONS);
    fill(store);
  };
  inNewFile(file, () => visit(file, (store) => store.database.transaction(build)(store)));
}
