// Copies a campaign table by table, because a copy of its pages could not leave the pictures out.
import { dirname } from 'node:path';
import { pragma, visit } from '../connect.ts';
import { APPLICATION_ID } from '../schema.ts';
import { LISTED, type Store } from '../store.ts';
import { type PictureApart, pictureFolderIn } from './pictures.ts';

const PICTURE_TABLES = ['pictures', 'picture_pieces'];

const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/** The statements that make one type of thing. SQLite and full-text search make some tables themselves. */
const schemaOf = (store: Store, ...types: string[]): string =>
  store
    .values<string>(
      `SELECT sql FROM main.sqlite_schema
       WHERE type IN ${LISTED} AND name NOT GLOB 'sqlite_*'
       AND name NOT IN (SELECT name FROM pragma_table_list WHERE type = 'shadow') ORDER BY rowid`,
      JSON.stringify(types),
    )
    .join(';');

function prepareDraft(store: Store, draft: string, apart: PictureApart[]): void {
  const header = `PRAGMA application_id = ${APPLICATION_ID};
    PRAGMA user_version = ${pragma(store, 'user_version')}`;
  const schema = schemaOf(store, 'table', 'index', 'view');
  visit(draft, (copy) => {
    copy.database.exec(`PRAGMA synchronous = OFF; BEGIN; ${header}; ${schema}`);
    if (apart.length > 0) {
      copy.database.exec(`
        CREATE TABLE pictures_apart (
          hash TEXT PRIMARY KEY, media_type TEXT NOT NULL, size INTEGER NOT NULL
        ) STRICT;
        CREATE TABLE pictures_folder (path TEXT NOT NULL) STRICT`);
      copy.run('INSERT INTO pictures_folder VALUES (?)', pictureFolderIn(dirname(draft)));
    }
    for (const picture of apart)
      copy.run('INSERT INTO pictures_apart VALUES (@hash, @mediaType, @size)', picture);
    copy.database.exec('COMMIT');
  });
}

/** Into an empty table, and with no condition, SQLite copies rows and indexes as they are stored. */
function copyTable(store: Store, name: string, hasApart: boolean): void {
  const table = quoted(name);
  const wanted =
    hasApart && PICTURE_TABLES.includes(name)
      ? `WHERE hash IN (SELECT hash FROM main.pictures EXCEPT SELECT hash FROM draft.pictures_apart)`
      : '';
  store.database.exec(
    `DELETE FROM draft.${table}; INSERT INTO draft.${table} SELECT * FROM main.${table} ${wanted}`,
  );
}

/**
 * Fills an empty file with all but the pictures that are `apart`. With `givesWay`, another connection
 * can write between two tables; the copy is then given up, and the answer is false.
 */
export function copyCampaign(
  store: Store,
  draft: string,
  apart: PictureApart[],
  { givesWay = false } = {},
): boolean {
  const { database } = store;
  const version = pragma(store, 'data_version');
  prepareDraft(store, draft, apart);
  // Filling a table moves its counter, so the counters come last.
  const tables = store.values<string>(
    `SELECT name FROM pragma_table_list WHERE schema = 'main' AND type IN ('table', 'shadow')
     AND (name NOT GLOB 'sqlite_*' OR name = 'sqlite_sequence') ORDER BY name = 'sqlite_sequence'`,
  );
  const copyUnlessChanged = database.transaction((name: string): boolean => {
    if (givesWay && pragma(store, 'data_version') !== version) return false;
    copyTable(store, name, apart.length > 0);
    return true;
  });
  const copyAll = (): boolean => tables.every((name) => copyUnlessChanged(name));

  store.run('ATTACH ? AS draft', draft);
  try {
    // Full-text search lets its tables be written only in this mode.
    database.unsafeMode(true).exec(`
      PRAGMA foreign_keys = OFF;
      PRAGMA draft.journal_mode = OFF;
      PRAGMA draft.synchronous = OFF`);
    if (!(givesWay ? copyAll() : database.transaction(copyAll)())) return false;
  } finally {
    database.unsafeMode(false).exec('PRAGMA foreign_keys = ON; DETACH draft');
  }
  // Arbiter stores none, but a script may have. They must not fire while the rows are copied.
  const triggers = schemaOf(store, 'trigger');
  if (triggers) visit(draft, (copy) => copy.database.exec(triggers));
  return true;
}
