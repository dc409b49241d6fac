import Database from 'better-sqlite3';
import { messageOf } from '#shared/refusal.ts';

/** Where a value lies in staging. */
export type Staged<Value> = number & { readonly holds?: Value };

/**
 * Holds what an import has read until it is written, so that its memory does not grow with the texts.
 * It is one of SQLite's temporary databases: in memory while small, and gone when the process ends.
 */
export class Staging {
  readonly #database = new Database('').exec(`
    PRAGMA page_size = 65536;
    PRAGMA cache_size = -8000;
    PRAGMA journal_mode = OFF;
    CREATE TABLE staging (content ANY) STRICT;
    BEGIN;
  `);
  readonly #insert = this.#database.prepare('INSERT INTO staging VALUES (?)');
  readonly #select = this.#database.prepare('SELECT content FROM staging WHERE rowid = ?').pluck();

  putAsIs<Content extends string | Buffer>(content: Content): Staged<Content> {
    try {
      return Number(this.#insert.run(content).lastInsertRowid);
    } catch (error) {
      // No refusal, which a reader would take for the fault of one file and go on.
      throw new Error(`A temporary file could not be written (${messageOf(error)}).`, {
        cause: error,
      });
    }
  }

  getAsIs<Content extends string | Buffer>(place: Staged<Content>): Content {
    return this.#select.get(place) as Content;
  }

  /** Made here, because a function keeps in memory what surrounds it. */
  readerOf(place: Staged<Buffer>): () => Buffer {
    return () => this.getAsIs(place);
  }

  /** For what JSON can hold. */
  put<Value extends object>(value: Value): Staged<Value> {
    return this.putAsIs(JSON.stringify(value)) as number;
  }

  /** A new copy each time. */
  get<Value extends object>(place: Staged<Value>): Value {
    return JSON.parse(this.getAsIs<string>(place as number));
  }

  close(): void {
    this.#database.close();
  }
}
