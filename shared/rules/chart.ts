import type { List } from '../model/kinds.ts';
import { wholeNumber } from '../values.ts';
import type { Term } from './figure.ts';

export interface Cell {
  value: number;
  source: 'book' | 'house';
  edited?: boolean;
}

export interface Chart {
  id: string;
  title: string;
  about: string;
  rowTitle: string;
  columns: string[];
  /** The full names of columns that go by their letters. */
  spelledOut?: Record<string, string>;
  min: number;
  max: number;
  /** The list whose table values come from the chart, and are worked out again after an edit. */
  feeds?: List;
  rows: Map<string, Cell[]>;
}

export interface ChartEdit {
  chart: string;
  row: string;
  column: string;
  value: number;
}

export const book = (value: number): Cell => ({ value, source: 'book' });

/** Bare numbers are house values. */
export function chartRows(rows: [string, ...(number | Cell)[]][]): Chart['rows'] {
  const toCell = (cell: number | Cell): Cell =>
    typeof cell === 'number' ? { value: cell, source: 'house' } : cell;
  return new Map(rows.map(([name, ...cells]) => [name, cells.map(toCell)]));
}

export function cellSchema(chart: Chart): ReturnType<typeof wholeNumber> {
  return wholeNumber(`A cell of "${chart.title}"`, chart.min, chart.max);
}

/** The charts as one campaign has them: the defaults under the Arbiter's edits. */
export class Charts {
  readonly #edits: Map<string, number>;

  constructor(edits: ChartEdit[] = []) {
    this.#edits = new Map(edits.map((e) => [`${e.chart}\n${e.row}\n${e.column}`, e.value]));
  }

  cell(chart: Chart, row: string, column = chart.columns[0] ?? ''): Cell {
    const standard = chart.rows.get(row)?.[chart.columns.indexOf(column)];
    if (!standard) throw new Error(`The chart "${chart.title}" has no cell ${row}, ${column}.`);
    const value =
      this.#edits.size > 0 ? this.#edits.get(`${chart.id}\n${row}\n${column}`) : undefined;
    return value === undefined || value === standard.value
      ? standard
      : { value, source: 'house', edited: true };
  }

  term(label: string, chart: Chart, row: string, column?: string): Term {
    const { value, source } = this.cell(chart, row, column);
    return { label, value, house: source === 'house' };
  }
}
