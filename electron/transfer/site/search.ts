import Database from 'better-sqlite3';
import { textToTokenize } from '#shared/text/fold.ts';
import { SITE_INDEX, type SitePage, toGaps } from '#shared/text/siteSearch.ts';
import type { Context } from '#electron/core/handler.ts';
import type { Write } from '../exporting/disk.ts';

/** Files a page under its name and the words of some texts. */
export type IndexPage = (page: SitePage, texts: string[]) => void;

/**
 * Writes the script that holds the index of the pages which `fill` adds. FTS5 sorts their words in a
 * temporary database, since those of a large campaign would not fit in memory.
 */
export function writeSearchIndex(
  { progress }: Pick<Context, 'progress'>,
  write: Write,
  fill: (index: IndexPage) => void,
): void {
  // A browser reads JSON in a string faster than the same as a script.
  const writeJson = (json: string): void => write(JSON.stringify(json).slice(1, -1));
  const database = new Database('');
  try {
    database.exec(`
      CREATE VIRTUAL TABLE pages USING fts5(words, content = '', detail = none, columnsize = 0, tokenize = 'ascii');
      CREATE VIRTUAL TABLE uses USING fts5vocab(pages, instance);
      BEGIN;
      INSERT INTO pages (pages, rank) VALUES ('hashsize', ${2 ** 24})`);
    const insert = database.prepare('INSERT INTO pages (rowid, words) VALUES (?, ?)');
    let count = 0;
    write(`var ${SITE_INDEX} = "`);
    writeJson('{"pages":[');
    fill((page, texts) => {
      writeJson((count > 0 ? ',' : '') + JSON.stringify(page));
      insert.run(BigInt(count++), [page.name, ...texts].map(textToTokenize).join(' '));
    });
    database.exec('COMMIT');

    writeJson('],"words":[');
    const words = database.prepare<[], { term: string; holders: string }>(
      'SELECT term, json_group_array(doc) AS holders FROM uses GROUP BY term',
    );
    let separator = '';
    for (const { term, holders } of words.iterate()) {
      progress('Writing the search', count, count);
      writeJson(separator + JSON.stringify([term, toGaps(JSON.parse(holders))]));
      separator = ',';
    }
    writeJson(']}');
    write('";\n');
  } finally {
    database.close();
  }
}
