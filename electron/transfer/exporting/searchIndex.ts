import Database from 'better-sqlite3';
import { textToTokenize } from '#shared/text/fold.ts';
import { SITE_INDEX, type SitePage, toGaps } from '#shared/text/siteSearch.ts';
import type { Write } from './disk.ts';

/** What a site's search reads. It is gathered in a temporary database, since it may not fit in memory. */
export class SearchIndex {
  readonly #database = new Database('').exec(`
    PRAGMA cache_size = -2000;
    CREATE TABLE pages (json TEXT);
    CREATE VIRTUAL TABLE words USING fts5(text, content = '', detail = none, columnsize = 0, tokenize = 'ascii');
    CREATE VIRTUAL TABLE uses USING fts5vocab(words, instance);
    BEGIN;
    INSERT INTO words (words, rank) VALUES ('hashsize', ${2 ** 24})`);
  readonly #addPage = this.#database.prepare('INSERT INTO pages VALUES (?)');
  readonly #addWords = this.#database.prepare('INSERT INTO words (rowid, text) VALUES (?, ?)');
  #count = 0n;

  /** Files a page under its name and the words of a text. */
  add(page: SitePage, text: string): void {
    this.#addPage.run(JSON.stringify(page));
    this.#addWords.run(this.#count++, textToTokenize(`${page.name} ${text}`));
  }

  /** Writes the script that holds the index. Nothing can be added after it. */
  write(write: Write): void {
    // A browser reads JSON in a string faster than the same as a script.
    const writeJson = (json: string): void => write(JSON.stringify(json).slice(1, -1));
    const writeRows = <Row>(sql: string, toJson: (row: Row) => string): void => {
      let separator = '';
      for (const row of this.#database.prepare<[], Row>(sql).iterate()) {
        writeJson(separator + toJson(row));
        separator = ',';
      }
    };
    this.#database.exec('COMMIT');
    write(`var ${SITE_INDEX} = "`);
    writeJson('{"pages":[');
    writeRows<{ json: string }>('SELECT json FROM pages ORDER BY rowid', ({ json }) => json);
    writeJson('],"words":[');
    writeRows<{ term: string; holders: string }>(
      'SELECT term, json_group_array(doc) AS holders FROM uses GROUP BY term',
      ({ term, holders }) => JSON.stringify([term, toGaps(JSON.parse(holders))]),
    );
    writeJson(']}');
    write('";\n');
  }

  close(): void {
    this.#database.close();
  }
}
