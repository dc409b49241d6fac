import { attempt } from 'es-toolkit';
import { messageOf } from '#shared/refusal.ts';
import { parseDice } from '#shared/rules/dice/expression.ts';
import { piecesOf } from '#shared/markdown/pieces.ts';
import {
  describeLoop,
  findCallLoop,
  type FindTable,
  type NamedTable,
  tablesCalledBy,
} from '#shared/rules/dice/table.ts';

const MAX_WARNINGS = 8;

/** What in the rows' text would stop a roll, said before it does. */
export function resultWarnings(table: NamedTable, find: FindTable): string[] {
  const loop = findCallLoop(table, find);
  const calls = tablesCalledBy(table, find).flatMap(({ name, trashed, rows }) => {
    if (trashed) return `This table calls ${name}, which is in the trash.`;
    return rows.length === 0 ? `This table calls ${name}, which has no rows.` : [];
  });
  const dice = table.rows.flatMap(({ text }, index) =>
    piecesOf(text).flatMap((piece) => {
      const [error] = piece.type === 'dice' ? attempt(() => parseDice(piece.formula)) : [];
      return error ? `Row ${index + 1}: ${messageOf(error)}` : [];
    }),
  );
  const loops = loop ? [`${describeLoop(loop)}. A roll that goes that way is stopped.`] : [];
  return [...loops, ...calls, ...dice].slice(0, MAX_WARNINGS);
}
