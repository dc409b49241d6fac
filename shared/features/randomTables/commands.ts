import { z } from 'zod';
import { patch, rowId, seed, text, wholeNumber } from '#shared/values.ts';
import { rangeEnd, rowRange, rowText, rowWeight } from './model.ts';
import type { ListRow } from '#shared/rules/dice/odds.ts';
import { NUMBER_READINGS } from './paste.ts';
import type { TableResult } from '#shared/rules/dice/table.ts';
import { byId, reads, writes } from '#shared/contract/command.ts';

export interface RandomTable {
  id: number;
  /** Null for a table that goes by weights. */
  formula: string | null;
  rows: (ListRow & { id: number; probability: number })[];
  warnings: string[];
}

const id = rowId;
const base = patch.optional();
const rowValues = z
  .strictObject({ range: rowRange.nullable(), weight: rowWeight, text: rowText })
  .partial();

export const randomTableCommands = {
  'rolls.get': reads<RandomTable>()(byId),
  /** `total` is what real dice showed. The same `seed` gives the same results. */
  'rolls.roll': reads<TableResult[]>()(() =>
    z.strictObject({
      id,
      times: wholeNumber('The number of rolls', 1, 20).default(1),
      total: rangeEnd.optional(),
      seed: seed.optional(),
    }),
  ),
  'rolls.update': writes()(() =>
    z.strictObject({ id, set: z.strictObject({ formula: z.string() }), base }),
  ),
  /** Rewrites the rows so that their odds stay as they are. */
  'rolls.convert': writes()(() => z.strictObject({ id, to: z.enum(['ranges', 'weights']) })),
  'rolls.paste': writes()(() =>
    z.strictObject({
      id,
      list: text('A pasted list', 2_000_000),
      numbers: z.enum(NUMBER_READINGS).default('guess'),
      replace: z.boolean().default(false),
    }),
  ),
  'rolls.addRow': writes<number>()(() => rowValues.extend({ tableId: id })),
  'rolls.updateRow': writes()(() => z.strictObject({ id, set: rowValues, base })),
  'rolls.removeRow': writes()(byId),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    randomTables: typeof randomTableCommands;
  }
}
