import { sortBy } from 'es-toolkit';
import type { List, Subject } from '#shared/model/kinds.ts';
import type { Term } from './figure.ts';
import { type FieldType, toChoice } from './form/field.ts';

export type CellValue = number | string;

export interface Cell<Value extends CellValue = number> {
  value: Value;
  source: 'book' | 'house';
  edited?: boolean;
}

export type ColumnType =
  | Extract<FieldType, { type: 'number' | 'choice' | 'dice' }>
  /** The name of a row of another chart. */
  | { type: 'row'; of: Chart }
  /** `check` throws a Refusal for text that the rules could not read. */
  | { type: 'text'; check?(text: string, charts: Charts): unknown };

/**
 * Where sheets hold the name of a row. In a path, `*` is every key or item, and a last step with
 * `{}` in it is a key made from the name, such as `rank.{}`.
 */
export interface Naming {
  subject: Subject;
  path: string[];
}

export interface Chart {
  /** Starts with the id of its rule system and a dot. */
  id: string;
  title: string;
  /** The heading that it is listed under, within its rule system. */
  group?: string;
  about: string;
  rowTitle: string;
  columns: string[];
  /** The full names of columns that go by their letters. */
  spelledOut?: Record<string, string>;
  /** A wide chart is shown as several tables: the columns of each, by its title. */
  parts?: Record<string, string[]>;
  /** A column that is not listed here holds whole numbers from `min` to `max`. */
  types?: Record<string, ColumnType>;
  min: number;
  max: number;
  /** Users can add, copy, rename and remove rows, so the rules must list them through `Charts`. */
  open?: boolean;
  /** The rules know the shipped rows by name, so those cannot be renamed. */
  fixedNames?: boolean;
  /** Sheets may name rows that it does not list, and the audit lets them. */
  partial?: boolean;
  /** The number column that orders the rows, as a d100 chart needs. */
  orderedBy?: string;
  /** A rename rewrites these, and the audit looks in them for rows that are gone. */
  namedAt?: Naming[];
  /** The lists whose sheets read rows that they do not name. An edit works those out again. */
  feeds?: List | List[];
  /** As shipped. */
  rows: Map<string, Cell<CellValue>[]>;
}

export interface ChartEdit {
  chart: string;
  row: string;
  column: string;
  value: CellValue;
}

/** A row that the user has added, renamed or removed. */
export interface RowEdit {
  chart: string;
  row: string;
  /** The shipped row that it is, or that an added one was copied from. */
  base: string | null;
  added: boolean;
  removed: boolean;
  formerNames: string[];
}

export interface Row extends Omit<RowEdit, 'chart'> {
  cells: Cell<CellValue>[];
}

export const book = <Value extends CellValue>(
  value: Value,
): Cell<Value extends number ? number : string> => ({ value: value as never, source: 'book' });

/** A name and its cells. Bare values are house values. */
export type ShippedRow = [string, ...(CellValue | Cell<CellValue>)[]];

export function chartRows(rows: ShippedRow[]): Chart['rows'] {
  const toCell = (cell: CellValue | Cell<CellValue>): Cell<CellValue> =>
    typeof cell === 'object' ? cell : { value: cell, source: 'house' };
  return new Map(rows.map(([name, ...cells]) => [name, cells.map(toCell)]));
}

export function columnType(chart: Chart, column: string): ColumnType {
  return chart.types?.[column] ?? { type: 'number', min: chart.min, max: chart.max };
}

function blankValue(type: ColumnType): CellValue {
  if (type.type === 'number') return Math.min(Math.max(0, type.min), type.max);
  if (type.type === 'choice') return toChoice(type.options[0] ?? '').value;
  return type.type === 'dice' ? '0' : '';
}

/** What a row holds before any edit of a cell. Only a shipped row has cells of the book's. */
export function defaultCells(
  chart: Chart,
  { base, added }: Pick<Row, 'base' | 'added'>,
): Cell<CellValue>[] {
  const shipped = base === null ? undefined : chart.rows.get(base);
  if (shipped && !added) return shipped;
  const model = shipped ?? chart.rows.values().next().value;
  return chart.columns.map((column, index) => {
    const type = columnType(chart, column);
    const value = shipped || type.type !== 'text' ? model?.[index]?.value : undefined;
    return { value: value ?? blankValue(type), source: 'house' };
  });
}

interface Resolved {
  all: Row[];
  listed: string[];
  /** By present, former and shipped names. */
  byName: Map<string, Row>;
}

function resolve(chart: Chart, cellEdits: ChartEdit[], rowEdits: RowEdit[]): Resolved {
  const own = rowEdits.filter((edit) => edit.chart === chart.id);
  const changed = new Map(own.filter(({ added }) => !added).map((edit) => [edit.base, edit]));
  const shipped = [...chart.rows.keys()].map(
    (row) => changed.get(row) ?? { row, base: row, added: false, removed: false, formerNames: [] },
  );
  const rows = [...shipped, ...own.filter(({ added }) => added)].map((row): Row => ({
    ...row,
    cells: [...defaultCells(chart, row)],
  }));
  const byName = new Map([
    ...rows.flatMap((row) => row.formerNames.map((name) => [name, row] as const)),
    ...rows.filter(({ added }) => !added).map((row) => [row.base ?? '', row] as const),
    ...rows.map((row) => [row.row, row] as const),
  ]);
  for (const { chart: id, row, column, value } of cellEdits) {
    const cells = id === chart.id ? byName.get(row)?.cells : undefined;
    const index = chart.columns.indexOf(column);
    if (cells?.[index] && cells[index].value !== value) {
      cells[index] = { value, source: 'house', edited: true };
    }
  }
  const order = chart.columns.indexOf(chart.orderedBy ?? '');
  const all = order < 0 ? rows : sortBy(rows, [({ cells }) => cells[order]?.value]);
  return { all, byName, listed: all.filter(({ removed }) => !removed).map(({ row }) => row) };
}

/**
 * The charts as one campaign has them: the defaults under the Arbiter's edits. A row still answers
 * to its former names, and a removed one keeps its cells, so a sheet that names either still works.
 */
export class Charts {
  readonly #cells: ChartEdit[];
  readonly #rows: RowEdit[];
  readonly #resolved = new Map<Chart, Resolved>();

  constructor(cells: ChartEdit[] = [], rows: RowEdit[] = []) {
    this.#cells = cells;
    this.#rows = rows;
  }

  /** The names of the rows on offer, in order. */
  rows(chart: Chart): readonly string[] {
    return this.#of(chart).listed;
  }

  /** Removed rows too. */
  allRows(chart: Chart): readonly Row[] {
    return this.#of(chart).all;
  }

  /** The row that has or had this name, even a removed one. */
  find(chart: Chart, name: string | undefined): Row | undefined {
    return name === undefined ? undefined : this.#of(chart).byName.get(name);
  }

  /** Whether the name stands for a row on offer. */
  has(chart: Chart, name: string | undefined): boolean {
    return this.find(chart, name)?.removed === false;
  }

  /** The shipped row behind a renamed or copied one, for a rule that treats some rows specially. */
  baseOf(chart: Chart, name: string | undefined): string | undefined {
    return this.find(chart, name)?.base ?? undefined;
  }

  /** In an open chart, a row that it has never had reads as the first row, marked as house. */
  cell(chart: Chart, row: string, column?: string): Cell {
    return this.#cell(chart, row, column) as Cell;
  }

  term(label: string, chart: Chart, row: string, column?: string): Term {
    const { value, source } = this.cell(chart, row, column);
    return { label, value, house: source === 'house' };
  }

  /** A choice, the name of a row, text or a dice formula. */
  text(chart: Chart, row: string, column = chart.columns[0] ?? ''): string {
    const value = String(this.#cell(chart, row, column).value);
    const type = chart.types?.[column];
    return (type?.type === 'row' ? this.find(type.of, value)?.row : undefined) ?? value;
  }

  /** The first row whose number in the column is at least `value`, or else the last row. */
  band(chart: Chart, column: string, value: number): string {
    const rows = this.rows(chart);
    return rows.find((row) => this.cell(chart, row, column).value >= value) ?? rows.at(-1) ?? '';
  }

  #cell(chart: Chart, row: string, column = chart.columns[0] ?? ''): Cell<CellValue> {
    const cells =
      this.find(chart, row)?.cells ??
      (chart.open ? defaultCells(chart, { base: null, added: true }) : undefined);
    const cell = cells?.[chart.columns.indexOf(column)];
    if (!cell) throw new Error(`The chart "${chart.title}" has no cell ${row}, ${column}.`);
    return cell;
  }

  #of(chart: Chart): Resolved {
    let resolved = this.#resolved.get(chart);
    if (!resolved) this.#resolved.set(chart, (resolved = resolve(chart, this.#cells, this.#rows)));
    return resolved;
  }
}
