import { rowWeight } from '#shared/features/randomTables/model.ts';
import { distributionOf } from '#shared/rules/dice/distribution.ts';
import { parseDice } from '#shared/rules/dice/expression.ts';
import { id, integer, markdown, table, text } from '#electron/core/file/table.ts';

export const rollFormulasTable = table(
  'roll_formulas',
  { entry_id: id, formula: text },
  { check: ({ formula }) => distributionOf(parseDice(formula)) },
);

export const rollRowsTable = table('roll_rows', {
  id,
  entry_id: id,
  low: integer.nullable(),
  high: integer.nullable(),
  weight: rowWeight,
  text: { ...markdown(), rolled: true },
});
