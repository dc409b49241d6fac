import type { Database, Statement } from 'better-sqlite3';
import { fold, sortKey } from '#shared/text/fold.ts';
import type { Tables } from './table.ts';

const MAX_CACHED_STATEMENTS = 500;

/**
 * SQL on one connection, each statement prepared once.
 *
 * Where a parameter could change its plan, as in `x = ?` with a join or an ORDER BY, SQLite compiles
 * the statement again on every run, for some 10 microseconds. It does not look behind a unary plus,
 * so a query that runs once for each entry says `x = +?`.
 */
export class Store {
  readonly database: Database;
  /** Set by the Campaign that takes over the connection. */
  declare tables: Tables;
  readonly #statements = new Map<string, Statement>();

  constructor(database: Database) {
    this.database = database;
    // So that text matches and sorts in SQL as it does in the indexes.
    for (const [name, convert] of Object.entries({ fold, sort_key: sortKey }))
      database.function(name, { deterministic: true }, (text) => convert(String(text ?? '')));
  }

  #prepare(sql: string): Statement {
    let statement = this.#statements.get(sql);
    if (!statement) {
      if (this.#statements.size >= MAX_CACHED_STATEMENTS) this.#statements.clear();
      statement = this.database.prepare(sql);
      this.#statements.set(sql, statement);
    }
    return statement;
  }

  rows<Row>(sql: string, ...parameters: unknown[]): Row[] {
    return this.#prepare(sql)
      .pluck(false)
      .all(...parameters) as Row[];
  }

  row<Row>(sql: string, ...parameters: unknown[]): Row | undefined {
    return this.#prepare(sql)
      .pluck(false)
      .get(...parameters) as Row | undefined;
  }

  /** The first column of every row. */
  values<Value>(sql: string, ...parameters: unknown[]): Value[] {
    return this.#prepare(sql)
      .pluck()
      .all(...parameters) as Value[];
  }

  value<Value>(sql: string, ...parameters: unknown[]): Value | undefined {
    return this.#prepare(sql)
      .pluck()
      .get(...parameters) as Value | undefined;
  }

  count(from: string, ...parameters: unknown[]): number {
    return this.value<number>(`SELECT count(*) FROM ${from}`, ...parameters) ?? 0;
  }

  run(sql: string, ...parameters: unknown[]): void {
    this.#prepare(sql).run(...parameters);
  }

  insert(sql: string, ...parameters: unknown[]): number {
    return Number(this.#prepare(sql).run(...parameters).lastInsertRowid);
  }

  /** Sets the columns whose value is not undefined. The names come from code, never from input. */
  update(table: string, id: number, columns: Record<string, unknown>): void {
    const given = Object.entries(columns).filter(([, value]) => value !== undefined);
    if (given.length === 0) return;
    const assignments = given.map(([name]) => `${name} = ?`).join(', ');
    this.run(
      `UPDATE ${table} SET ${assignments} WHERE id = ?`,
      ...given.map(([, value]) => value),
      id,
    );
  }

  /** Applies a JSON merge patch. */
  patched(json: string, patch: unknown): unknown {
    return JSON.parse(
      this.value<string>('SELECT json_patch(?, ?)', json, JSON.stringify(patch)) ?? '',
    );
  }
}

/** For `IN ${LISTED}`, with a JSON array as the parameter. */
export const LISTED = '(SELECT value FROM json_each(?))';
