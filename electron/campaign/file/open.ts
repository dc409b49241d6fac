import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Database from 'better-sqlite3';
import { Refusal } from '../../../shared/refusal.ts';
import { onFile } from './failures.ts';
import { APPLICATION_ID, MIGRATIONS } from './schema.ts';
import { Store } from './store.ts';

function connect(file: string, prepare: (store: Store) => void): Store {
  // Resolved, so that no name is taken for ":memory:" or a URI.
  const store = new Store(new Database(resolve(file), { fileMustExist: true }));
  try {
    // The file must be whole between commits, because people copy and sync it while it is open.
    store.database.exec(`
      PRAGMA synchronous = EXTRA;
      PRAGMA cache_spill = OFF;
      PRAGMA cache_size = -16000;
      PRAGMA foreign_keys = ON;
      PRAGMA recursive_triggers = ON;
      PRAGMA trusted_schema = OFF;
      PRAGMA temp_store = MEMORY;
    `);
    prepare(store);
    return store;
  } catch (error) {
    store.database.close();
    throw error;
  }
}

function pragma(store: Store, name: string): number {
  return store.database.pragma(name, { simple: true }) as number;
}

function migrate(store: Store): void {
  for (const migration of MIGRATIONS.slice(pragma(store, 'user_version'))) {
    store.database.exec(migration);
  }
  // Journalled rows have the shape of the old format, so undo ends here.
  store.database.exec(`DELETE FROM steps; PRAGMA user_version = ${MIGRATIONS.length}`);
}

function assertCampaign(store: Store, file: string): void {
  if (pragma(store, 'application_id') !== APPLICATION_ID) {
    throw new Refusal(`${file} is not an Arbiter campaign.`);
  }
  if (pragma(store, 'user_version') > MIGRATIONS.length) {
    throw new Refusal(`${file} was saved by a newer Arbiter; update Arbiter to open it.`);
  }
  if (statSync(file).size < pragma(store, 'page_count') * pragma(store, 'page_size')) {
    throw new Refusal(`${file} is damaged or cut short.`);
  }
}

export function openStore(file: string): Store {
  return onFile(file, () => {
    const status = statSync(file);
    if (!status.isFile()) throw new Refusal(`${file} is a folder, not a campaign file.`);
    if (status.size === 0) throw new Refusal(`${file} is empty, not an Arbiter campaign.`);
    return connect(file, (store) => {
      // One read transaction, so that another writer cannot grow the file between the looks.
      store.database.transaction(() => assertCampaign(store, file))();
      if (pragma(store, 'user_version') < MIGRATIONS.length) {
        store.database.transaction(() => migrate(store)).immediate();
      }
    });
  });
}

/** Makes the file and fills it in one transaction. It never overwrites, and leaves nothing if it fails. */
export function createFile(file: string, fill: (store: Store) => void): void {
  onFile(dirname(file), () => mkdirSync(dirname(file), { recursive: true }));
  onFile(file, () => writeFileSync(file, '', { flag: 'wx' }));
  const build = (store: Store): void => {
    store.database.pragma(`application_id = ${APPLICATION_ID}`);
    migrate(store);
    fill(store);
  };
  try {
    onFile(file, () =>
      connect(file, (store) => store.database.transaction(build)(store)),
    ).database.close();
  } catch (error) {
    rmSync(file, { force: true });
    throw error;
  }
}
