import { z } from 'zod';
import type { Ref } from '#shared/model/entry.ts';
import type { ChartEdit, RowEdit } from '#shared/rules/chart.ts';
import { rowName } from '#shared/rules/charts/cells.ts';
import { houseSet, type HouseSet } from '#shared/rules/charts/set.ts';
import { requiredText, rowId } from '#shared/values.ts';
import { nothing, reads, writes } from '#shared/contract/command.ts';
import { page } from '#shared/contract/entries.ts';

export interface AuditCheck {
  name: string;
  open: number;
  accepted: number;
  ignored: boolean;
}

export interface AuditFinding {
  entry: Ref;
  text: string;
  /** What `audit.fix` would do. */
  fix: string | null;
}

const chart = z.string();
const cellValue = z.union([z.number(), z.string()]);
const row = { chart, row: z.string() };
const check = requiredText('The name of a check');
const finding = z.strictObject({ entryId: rowId, text: z.string() });

export const houseCommands = {
  'chart.edits': reads<{ cells: ChartEdit[]; rows: RowEdit[] }>()(nothing),
  /** A null value puts the default back. */
  'chart.set': writes()(
    z.strictObject({
      ...row,
      column: z.string(),
      value: cellValue.nullable(),
    }),
  ),
  /** Gives the name, which is made up for a copy that has none. */
  'chart.addRow': writes<string>()(
    z.strictObject({
      chart,
      name: rowName.optional(),
      copyOf: z.string().optional(),
      cells: z.record(z.string(), cellValue).default({}),
    }),
  ),
  /** Sheets that name the row follow. */
  'chart.renameRow': writes()(z.strictObject({ ...row, name: rowName })),
  /** A removed row is no longer on offer, but keeps its cells for the sheets that name it. */
  'chart.removeRow': writes()(z.strictObject({ ...row, removed: z.boolean().default(true) })),
  /** Only a row of the user's own. */
  'chart.deleteRow': writes()(z.strictObject(row)),
  /** Without a chart, all of them. Rows of the user's own become removed rows. */
  'chart.reset': writes()(z.strictObject({ chart: chart.optional() })),
  'chart.export': reads<HouseSet>()(nothing),
  /** Lays a set over the present rules. */
  'chart.import': writes<{ rows: number; skipped: string[] }>()(houseSet),

  /** Every check that has findings, and a page of one: the one named, or else the first. */
  'audit.list': reads<{ checks: AuditCheck[]; shown: string | null; findings: AuditFinding[] }>()(
    z.strictObject({ check: check.optional(), accepted: z.boolean().default(false), ...page }),
  ),
  /** Without a finding, every open one of the check that has a fix. Gives how many. */
  'audit.fix': writes<number>()(z.strictObject({ check, finding: finding.optional() })),
  'audit.accept': writes()(z.strictObject({ check, finding, accepted: z.boolean().default(true) })),
  'audit.ignore': writes()(z.strictObject({ check, ignored: z.boolean() })),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    charts: typeof houseCommands;
  }
}
