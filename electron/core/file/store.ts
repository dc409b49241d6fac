import type { Database, Statement } from 'better-sqlite3';
import { isUndefined, omitBy } from 'es-toolkit';
import { fold, sortKey } from '#shared/text/fold.ts';
import type { Table, Tables } from './table.ts';

const MAX_CACHED_STATEMENTS = 500;

/** A row's integer key, or the cells that the wanted rows have. */
type Where<Row> = number | Partial<Row>;

// The names of tables and columns come from code, never from input.
function matching(where: Where<object>): [condition: string, parameters: unknown[]] {
  const cells = typeof where === 'number' ? { rowid: where } : where;
  const conditions = Object.keys(cells).map((column) => `${column} = +?`);
  return [conditions.join(' AND ') || 'TRUE', Object.values(cells)];
}

/** Without the cells that are undefined. */
export const given = <Cells extends object>(cells: Cells): Partial<Cells> =>
  omitBy(cells, isUndefined);

function insertion({ name }: Table, cells: object): string {
  const columns = Object.keys(cells);
  return `INSERT INTO ${name} (${columns.join()}) VALUES (${columns.map(() => '?').join()})`;
}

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
  /** The statements of the present command. */
  readonly used = new Set<Statement>();
  readonly #statements = new Map<string, Statement>();
  /** These give only their first column. */
  readonly #plucking = new Map<string, Statement>();

  constructor(database: Database) {
    this.database = database;
    // So that text matches and sorts in SQL as it does in the indexes.
    for (const [name, convert] of Object.entries({ fold, sort_key: sortKey }))
      database.function(name, { deterministic: true }, (text) => convert(String(text ?? '')));
  }

  #prepare(sql: string, cache = this.#statements): Statement {
    let statement = cache.get(sql);
    if (!statement) {
      if (cache.size >= MAX_CACHED_STATEMENTS) cache.clear();
      statement = this.database.prepare(sql);
      cache.set(sql, cache === this.#plucking ? statement.pluck() : statement);
    }
    this.used.add(statement);
    return statement;
  }

  rows<Row>(sql: string, ...parameters: unknown[]): Row[] {
    return this.#prepare(sql).all(...parameters) as Row[];
  }

  row<Row>(sql: string, ...parameters: unknown[]): Row | undefined {
    return this.#prepare(sql).get(...parameters) as Row | undefined;
  }

  /** Reads a row at a time, from when the first is asked for. Nothing can be written meanwhile. */
  *stream<Row>(sql: string, ...parameters: unknown[]): Generator<Row> {
    const statement = this.#prepare(sql);
    // It is busy until its last row, so whoever asks the same meanwhile needs another.
    this.#statements.delete(sql);
    try {
      yield* statement.iterate(...parameters) as Iterable<Row>;
    } finally {
      this.#statements.set(sql, statement);
    }
  }

  /** The first column of every row. */
  values<Value>(sql: string, ...parameters: unknown[]): Value[] {
    return this.#prepare(sql, this.#plucking).all(...parameters) as Value[];
  }

  value<Value>(sql: string, ...parameters: unknown[]): Value | undefined {
    return this.#prepare(sql, this.#plucking).get(...parameters) as Value | undefined;
  }

  count(from: string, ...parameters: unknown[]): number {
    return this.value<number>(`SELECT count(*) FROM ${from}`, ...parameters) ?? 0;
  }

  run(sql: string, ...parameters: unknown[]): void {
    this.#prepare(sql).run(...parameters);
  }

  /** `order` is SQL. */
  all<Row extends object>(
    table: Table<Row>,
    where: Where<NoInfer<Row>> = {},
    order = 'rowid',
  ): Row[] {
    const [condition, parameters] = matching(where);
    return this.rows(
      `SELECT * FROM ${table.name} WHERE ${condition} ORDER BY ${order}`,
      ...parameters,
    );
  }

  find<Row extends object>(table: Table<Row>, where: Where<NoInfer<Row>> = {}): Row | undefined {
    const [condition, parameters] = matching(where);
    return this.row(`SELECT * FROM ${table.name} WHERE ${condition}`, ...parameters);
  }

  /** Returns the new row's id. A cell that is undefined takes its default. */
  insert<Row extends object>(table: Table<Row>, row: Partial<NoInfer<Row>>): number {
    const cells = given(row);
    return Number(this.#prepare(insertion(table, cells)).run(Object.values(cells)).lastInsertRowid);
  }

  /** Inserts the row, or sets these cells in the row that has its key. */
  upsert<Row extends object>(table: Table<Row>, row: Partial<NoInfer<Row>>): void {
    const cells = given(row);
    const assignments = Object.keys(cells).map((column) => `${column} = excluded.${column}`);
    this.run(
      `${insertion(table, cells)} ON CONFLICT DO UPDATE SET ${assignments.join()}`,
      Object.values(cells),
    );
  }

  /** Sets the cells that are not undefined. */
  update<Row extends object>(
    table: Table<Row>,
    where: Where<NoInfer<Row>>,
    changes: Partial<NoInfer<Row>>,
  ): void {
    const cells = given(changes);
    const assignments = Object.keys(cells).map((column) => `${column} = ?`);
    if (assignments.length === 0) return;
    const [condition, parameters] = matching(where);
    this.run(
      `UPDATE ${table.name} SET ${assignments.join()} WHERE ${condition}`,
      ...Object.values(cells),
      ...parameters,
    );
  }

  delete<Row extends object>(table: Table<Row>, where: Where<NoInfer<Row>>): void {
    const [condition, parameters] = matching(where);
    this.run(`DELETE FROM ${table.name} WHERE ${condition}`, ...parameters);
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
