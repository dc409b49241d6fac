import type { z } from 'zod';
import { requiredText, text, wholeNumber } from '#shared/values.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { type CellValue, type Chart, type Charts, columnType } from '../chart.ts';
import { parseDice, throwDice } from '../dice/expression.ts';
import { Dice } from '../dice/random.ts';

export const MAX_ROWS = 2000;

/** Such names become the keys of sheets, and the items of lists in roster files. */
export function listableName(what: string): z.ZodString {
  return requiredText(`The name of ${what}`, 80).refine(
    (name) => !/[;|\n]|\d,(?!\d)|^__proto__$/.test(name),
    `The name of ${what} cannot hold a semicolon, a bar, or a comma after a digit.`,
  );
}

export const rowName = listableName('a row');

function oneOf(label: string, options: readonly string[], value: string): string {
  if (options.includes(value)) return value;
  throw new Refusal(`${label} cannot be "${value}"; the choices are ${options.join(', ')}.`);
}

/** The value as it is stored, or a Refusal that says why the column cannot hold it. */
export function readCell(charts: Charts, chart: Chart, column: string, value: unknown): CellValue {
  const type = columnType(chart, column);
  const label = `${column} in "${chart.title}"`;
  if (type.type === 'number') return parseOrRefuse(wholeNumber(label, type.min, type.max), value);
  const typed = parseOrRefuse(text(label, 1000), value).trim();
  if (type.type === 'choice') return oneOf(label, type.options, typed);
  if (type.type === 'row') {
    if (typed === '' || charts.find(type.of, typed)) return typed;
    throw new Refusal(`${label} must be a row of "${type.of.title}", not "${typed}".`);
  }
  if (type.type === 'text') type.check?.(typed, charts);
  else {
    // A trial roll finds an unknown @name now, instead of in the middle of a game.
    const values = Object.fromEntries((type.names ?? []).map((name) => [name, 50]));
    throwDice(parseDice(typed), new Dice(1), values);
  }
  return typed;
}
