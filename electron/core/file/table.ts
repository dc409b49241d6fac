// How the core and each feature declare their tables. Search, backlinks, undo, export, import and
// calendar changes all read these declarations. Keys and defaults are read from the schema itself.
import { attempt, mapValues } from 'es-toolkit';
import { z } from 'zod';
import { instant } from '#shared/model/instant.ts';
import { wholeNumber } from '#shared/values.ts';
import type { Store } from './store.ts';

/** The rows of a table that belong to one entry, among those being exported or imported. */
export type RowsOf = <T extends Table>(table: T, entryId: number | null) => RowOf<T>[];

export interface Renumbering {
  /** An id of `entries`, or of the table named, in the other campaign. Undefined if it has none there. */
  newId(id: number, table?: string): number | undefined;
  row: Record<string, unknown>;
  rowsOf: RowsOf;
}

interface Json<Value> {
  /** Replaces the ids inside the value. It changes the value in place, or returns another. */
  renumber?(value: Value, renumbering: Renumbering): unknown;
  /** Reverting a step takes back only the keys that it changed, not the whole value. */
  revertsByKey?: true;
  /** An export writes it as a string that holds JSON. */
  exportedAsText?: true;
}

/** A date that the user wrote, and that therefore moves when its calendar is edited. */
export interface WrittenDate {
  /** SQL over the row that names the date for the user. */
  label: string;
  /** SQL for the realm in whose calendar it is written. Without it, that is the campaign's. */
  realm?: string;
  /** Its key, if the column holds JSON. */
  key?: string;
}

export interface Column<Cell = unknown> {
  /** Gives the cell's type, and checks it on import. */
  schema: z.ZodType<Cell>;
  /** Counts as text of the row's `entry_id`, for search and backlinks. */
  markdown?: true;
  /** Markdown that is a result to roll: players never see it, and its links prefer random tables. */
  rolled?: true;
  json?: Json<never>;
  date?: WrittenDate;
  /** Can be switched on a line of a log, which an import still takes for the same line. */
  toggled?: true;
  /** Another program's text, in which `[[#1]]` is no link to an entry. */
  foreign?: true;
  /** Means nothing in another campaign, so exports leave it out. */
  local?: true;
  /**
   * For a pointer whose row may bear the entry's name, and is kept from players only because that
   * entry is: the cells that hide the row once the entry is gone.
   */
  whenOrphaned?: Record<string, string | number>;
  /** For a pointer at an entry that may be null: the row is deleted with that entry all the same. */
  isOwner?: true;
}

export interface ImportCheck {
  rowsOf: RowsOf;
  store: Store;
  warn(topic: string, item: string): void;
}

interface Options<Row> {
  /** What an import's report calls the rows that belong to no entry. */
  title?: string;
  /** False keeps the table out of undo, and out of an export's tables. */
  journalled?: false;
  exported?: false;
  /** Any import adds the rows whose `id` is new here, where settings come all together or not at all. */
  addedByKey?: true;
  /** Players get no copy of the picture of an entry that has a row here, whatever else shows it. */
  withholdsPicture?: true;
  /** Whether a duplicate of an entry gets a copy of this row, as it does by default. It may throw a Refusal. */
  duplicated?(row: Row): boolean;
  /** Checks what no single column can. It throws a Refusal, or may complete the row. */
  check?(row: Row, context: ImportCheck): void;
}

export interface Table<Row = object> extends Options<Row> {
  name: string;
  columns: Record<string, Column>;
}

export type RowOf<T extends Table> = T extends Table<infer Row> ? Row : never;

type CellOf<C> = C extends Column<infer Cell> ? Cell : z.output<C>;
export type Cells<Columns> = { [Name in keyof Columns]: CellOf<Columns[Name]> };

/** A column that needs no more than a type is given as its schema. */
export function table<Columns extends Record<string, Column | z.ZodType>>(
  name: string,
  columns: Columns,
  options: Options<Cells<Columns>> = {},
): Table<Cells<Columns>> {
  const described = mapValues(columns, (one) => ('schema' in one ? one : { schema: one }));
  return { name, columns: described as Table['columns'], ...options };
}

/** Ids stop far below where numbers lose their last digit, so that a campaign can go on counting. */
export const id = wholeNumber('An id', 1, 10 ** 12);
export const text = z.string();
export const integer = z.int();
/** 0 or 1. */
export const flag = z.int();
/** The hash of a row of `pictures`. */
export const picture = z.string().min(1);

/** A number with its working. JSON writes an endless number as null. */
export const figure = z.object({
  label: text,
  value: z.unknown(),
  formula: text,
  terms: z.array(z.object({ label: text, value: z.number().nullable() })),
});

export function markdown(schema: z.ZodType<string> = text): Column<string> {
  return { schema, markdown: true };
}

/** An instant that keeps its moment through any edit of a calendar is a plain `instant` instead. */
export function date(written: WrittenDate): Column<number> {
  return { schema: instant, date: written };
}

/** Damaged JSON stays text, which no schema of an object takes. */
export const parsedCell = (cell: string): unknown => attempt(() => JSON.parse(cell))[1] ?? cell;

/** The cell is the text of the JSON, and `value` describes what it parses to. */
export function json<Value>(value: z.ZodType<Value>, options: Json<Value> = {}): Column<string> {
  const schema = text.superRefine((cell, context) => {
    const { error } = value.safeParse(parsedCell(cell));
    for (const issue of error?.issues ?? []) context.addIssue({ ...issue });
  });
  return { schema, json: options };
}

/** JSON that only its table's `check` can judge. */
export const uncheckedJson = (options: Json<object>): Column<string> => ({
  schema: text,
  json: options,
});

export function nullable<Cell>(column: Column<Cell>): Column<Cell | null> {
  return { ...column, schema: column.schema.nullable() };
}

/** The declared tables of one campaign. */
export class Tables {
  readonly all: Table[];
  readonly columns: (Column & { table: string; column: string })[];
  readonly markdown: Tables['columns'];
  readonly #byName: Map<string, Table>;

  constructor(all: Table[]) {
    this.all = all;
    this.#byName = new Map(all.map((one) => [one.name, one]));
    this.columns = all.flatMap(({ name, columns }) =>
      Object.entries(columns).map(([column, holds]) => ({ ...holds, table: name, column })),
    );
    this.markdown = this.columns.filter((column) => column.markdown);
  }

  has(name: string): boolean {
    return this.#byName.has(name);
  }

  /** A table that another program has added to the file has no declared columns. */
  get(name: string): Table {
    return this.#byName.get(name) ?? { name, columns: {} };
  }
}
