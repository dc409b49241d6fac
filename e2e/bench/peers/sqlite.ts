import Database from 'better-sqlite3';
import { HUB, type Note } from '../content.ts';
import { runScript } from '../measure.ts';
import { BACKLINK_PAGE, type Contender, SEARCH_PAGE } from './contest.ts';

function timed(work: () => unknown) {
  const start = performance.now();
  work();
  return Promise.resolve(performance.now() - start);
}

/** The floor: the least SQL that does each task, as durably as Arbiter, with no page and no undo. */
export function bareSqlite(file: string, notes: Note[]): Contender {
  let database = new Database(file).exec(`
    CREATE VIRTUAL TABLE notes USING fts5 (name, text);
    CREATE TABLE links (target, source, PRIMARY KEY (target, source)) WITHOUT ROWID`);
  const addNote = database.prepare('INSERT INTO notes VALUES (?, ?)');
  const addLink = database.prepare('INSERT OR IGNORE INTO links VALUES (?, ?)');
  database.transaction(() => {
    for (const { name, text } of notes) {
      const id = addNote.run(name, text).lastInsertRowid;
      for (const [, target] of text.matchAll(/\[\[(.*?)\]\]/g)) addLink.run(target, id);
    }
  })();
  const all = (sql: string, given: string) => database.prepare(sql).all(given);
  return {
    async open() {
      database = new Database(file).exec('PRAGMA synchronous = EXTRA');
      const read = `new (require(process.argv[1]))(process.argv[2]).prepare('SELECT * FROM notes').get()`;
      return runScript('--eval', read, 'better-sqlite3', file).ms;
    },
    search: (word) => timed(() => all(`SELECT name FROM notes(?) LIMIT ${SEARCH_PAGE}`, word)),
    backlinks: () =>
      timed(() => [
        all('SELECT count(*) FROM links WHERE target = ?', HUB),
        all(`SELECT source FROM links WHERE target = ? LIMIT ${BACKLINK_PAGE}`, HUB),
      ]),
    save: (text) =>
      timed(() => database.prepare('UPDATE notes SET text = ? WHERE rowid = 2').run(text)),
    close: async () => database.close(),
  };
}
