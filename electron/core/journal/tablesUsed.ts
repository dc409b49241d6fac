// A window asks a read again only after a write has changed one of the tables that it came from.
import type { Statement } from 'better-sqlite3';
import { uniq } from 'es-toolkit';
import { weakMemoize } from '#shared/weakMemoize.ts';
import type { Store } from '../file/store.ts';
import { changesTable, stepsTable } from '../tables.ts';
import { DERIVED_TABLE } from './tables.ts';

const WRITING = /\b(?:INTO|UPDATE|DELETE FROM)\s+(\w+)/g;

const wordsIn = weakMemoize(({ source }: Statement) => uniq(source.match(/\w+/g) ?? []));
const targetsOf = weakMemoize(({ source }: Statement) =>
  Array.from(source.matchAll(WRITING), ([, table = '']) => table),
);

const tablesAmong = ({ tables }: Store, words: string[]): string[] =>
  uniq(words.filter((word) => tables.has(word) || DERIVED_TABLE.test(word)));

/** The tables that the present command's SQL names. */
export const tablesRead = (store: Store): string[] =>
  tablesAmong(store, [...store.used].flatMap(wordsIn));

/**
 * The tables that the present write has changed. Undefined, for any, if entries are among them:
 * deleting one deletes rows elsewhere that neither the SQL nor the journal tells of.
 */
export function tablesWritten(store: Store): string[] | undefined {
  const touched = store.values<string>('SELECT DISTINCT table_name FROM touched');
  if (touched.includes('entries')) return undefined;
  const named = tablesAmong(store, [...store.used].flatMap(targetsOf));
  // The step is filed after this.
  return [...touched, ...named, stepsTable.name, changesTable.name];
}
