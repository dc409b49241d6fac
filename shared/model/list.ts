import { z } from 'zod';
import type { NumberStyle } from '#shared/text/numbers.ts';
import { text } from '#shared/values.ts';
import { type Kind, LISTS } from './kinds.ts';

export type CellValue = string | number | (string | number)[];

/** Nested values are addressed by dotted keys: `{sicarius: {MI: 71}}` is `sicarius.MI`. */
export interface Values {
  [key: string]: CellValue | Values | undefined;
}

export interface Column {
  key: string;
  label: string;
  /** The label spelled out. */
  title?: string;
  group: string;
  /** An `entry` cell holds ids. An `age` cell holds a birth, and sorts and filters in years. */
  type: 'text' | 'number' | 'entry' | 'age';
  style?: NumberStyle;
  /** The cell holds a list; the first item decides the order. */
  many?: boolean;
  /** The key also names a figure of the sheet, whose breakdown the cell opens. */
  derived?: boolean;
  /** Shown until the user picks columns. */
  standard?: boolean;
  /** Offered as a filter without being asked for. */
  quickFilter?: boolean;
}

const columnKey = text('A column', 300);

export const filter = z.strictObject({
  key: columnKey,
  anyOf: z
    .array(z.union([z.string(), z.number()]))
    .max(1000)
    .optional(),
  min: z.number().optional(),
  max: z.number().optional(),
});
export type Filter = z.infer<typeof filter>;

export const listQuery = z.strictObject({
  list: z.enum(LISTS),
  /** Words that a name or alias must start with. */
  text: text('A search', 500).optional(),
  filters: z.array(filter).max(50).optional(),
  sort: z.strictObject({ key: columnKey, descending: z.boolean().optional() }).optional(),
});
export type ListQuery = z.infer<typeof listQuery>;

export const columnKeys = z.array(columnKey).max(500);

export const viewLayout = z.strictObject({ query: listQuery, columns: columnKeys });
export type ViewLayout = z.infer<typeof viewLayout>;

export interface SavedView {
  name: string;
  layout: ViewLayout;
}

export interface ListRow {
  id: number;
  kind: Kind;
  name: string;
  picture?: string;
  cells: Record<string, CellValue | undefined>;
  /** The columns in which the Arbiter has overridden the rules. */
  overridden: string[];
}

export interface ListPage {
  total: number;
  rows: ListRow[];
  /** The names of the entries that the cells point to. */
  names: Record<number, string>;
}

export interface Choice {
  value: string | number;
  label: string;
  count: number;
}
