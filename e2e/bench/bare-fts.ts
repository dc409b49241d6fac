// What an import is compared with: a vault's text into one FTS5 table, in one transaction.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';

const [file, vault] = process.argv.slice(2);
const notes = readdirSync(vault, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.md'))
  .map((path) => [path, readFileSync(join(vault, path), 'utf8')]);

const start = performance.now();
const database = new Database(file).exec('CREATE VIRTUAL TABLE notes USING fts5 (name, text)');
const insert = database.prepare('INSERT INTO notes VALUES (?, ?)');
database.transaction(() => notes.forEach((note) => insert.run(note)))();
database.close();
console.log(JSON.stringify({ insertMs: performance.now() - start }));
