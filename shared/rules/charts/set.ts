import { z } from 'zod';
import type { Chart, Charts, Row } from '../chart.ts';
import { MAX_ROWS, rowName } from './cells.ts';

const FORMAT = 'arbiter-house-rules';
const NOT_A_SET = 'This is not a file of Arbiter house rules.';
export const MAX_SET_BYTES = 8 * 2 ** 20;

const setRow = z.object({
  name: rowName,
  /** The shipped row that this is, or that a row of one's own was copied from. */
  base: z.string().optional(),
  own: z.boolean().optional(),
  removed: z.boolean().optional(),
  cells: z.record(z.string(), z.union([z.number(), z.string()])).default({}),
});
export type SetRow = z.infer<typeof setRow>;

/** House rules as a file: by chart, the rows that differ from the shipped ones. */
export const houseRules = z.object(
  {
    format: z.literal(FORMAT, NOT_A_SET),
    version: z.literal(1, 'These house rules come from a later version of Arbiter.'),
    charts: z.record(z.string(), z.array(setRow).max(MAX_ROWS)),
  },
  NOT_A_SET,
);
export type HouseRules = z.infer<typeof houseRules>;

export function isChanged({ row, base, added, removed, cells }: Row): boolean {
  return added || removed || row !== base || cells.some(({ edited }) => edited);
}

function toSetRow(charts: Charts, chart: Chart, row: Row): SetRow {
  const cells = chart.columns.flatMap((column, index) => {
    const { value, edited } = row.cells[index] ?? {};
    if (!edited && !row.added) return [];
    return [[column, typeof value === 'number' ? value : charts.text(chart, row.row, column)]];
  });
  return {
    name: row.row,
    ...(row.base !== null && row.base !== row.row && { base: row.base }),
    ...(row.added && { own: true }),
    ...(row.removed && { removed: true }),
    cells: Object.fromEntries(cells),
  };
}

export function setOf(charts: Charts, all: Chart[]): HouseRules {
  const changed = all.flatMap((chart) => {
    const rows = charts.allRows(chart).filter(isChanged);
    return rows.length > 0 ? [[chart.id, rows.map((row) => toSetRow(charts, chart, row))]] : [];
  });
  return { format: FORMAT, version: 1, charts: Object.fromEntries(changed) };
}
