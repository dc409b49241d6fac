import { z } from 'zod';
import type { ChartEdit, RowEdit } from '#shared/rules/chart.ts';
import { rowName } from '#shared/rules/charts/cells.ts';
import { houseRules, type HouseRules } from '#shared/rules/charts/set.ts';
import { nothing, reads, writes } from '#shared/contract/command.ts';

const chart = z.string();
const cellValue = z.union([z.number(), z.string()]);
const row = { chart, row: z.string() };

export const chartCommands = {
  'chart.edits': reads<{ cells: ChartEdit[]; rows: RowEdit[] }>()(nothing),
  /** A null value puts the default back. */
  'chart.set': writes()(() =>
    z.strictObject({
      ...row,
      column: z.string(),
      value: cellValue.nullable(),
    }),
  ),
  /** Gives the name, which is made up for a copy that has none. */
  'chart.addRow': writes<string>()(() =>
    z.strictObject({
      chart,
      name: rowName.optional(),
      copyOf: z.string().optional(),
      cells: z.record(z.string(), cellValue).default({}),
    }),
  ),
  /** Sheets that name the row follow. */
  'chart.renameRow': writes()(() => z.strictObject({ ...row, name: rowName })),
  /** A removed row is no longer on offer, but keeps its cells for the sheets that name it. */
  'chart.removeRow': writes()(() => z.strictObject({ ...row, removed: z.boolean().default(true) })),
  /** Only a row of the user's own. */
  'chart.deleteRow': writes()(() => z.strictObject(row)),
  /** Without a chart, all of them. Rows of the user's own become removed rows. */
  'chart.reset': writes()(() => z.strictObject({ chart: chart.optional() })),
  'chart.export': reads<HouseRules>()(nothing),
  /** Lays a set over the present rules. */
  'chart.import': writes<{ rows: number; skipped: string[] }>()(() => houseRules),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    charts: typeof chartCommands;
  }
}
