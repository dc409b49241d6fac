import type { z } from 'zod';
import { requiredText, text } from '#shared/values.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { type CellValue, type Chart, type Charts, columnType } from '../chart.ts';
import { checkAnswer } from '../form/check.ts';
import type { FieldShape } from '../form/field.ts';

export const MAX_ROWS = 2000;
const MAX_TEXT = 1000;

/** Such names become the keys of sheets, and the items of lists in roster files. */
export function listableName(what: string): z.ZodString {
  return requiredText(`The name of ${what}`, 80).refine(
    (name) => !/[;|\n]|\d,(?!\d)|^__proto__$/.test(name),
    `The name of ${what} cannot hold a semicolon, a bar, or a comma after a digit.`,
  );
}

export const rowName = listableName('a row');

/** The field that edits the cells of a column. */
export function cellField(charts: Charts, chart: Chart, column: string): FieldShape {
  const type = columnType(chart, column);
  const label = `${column} in "${chart.title}"`;
  if (type.type === 'row')
    return { label, type: 'choice', options: charts.rows(type.of), optional: true };
  return type.type === 'text' ? { label, type: 'text', maxLength: MAX_TEXT } : { label, ...type };
}

/** The value as it is stored, or a Refusal that says why the column cannot hold it. */
export function readCell(charts: Charts, chart: Chart, column: string, value: unknown): CellValue {
  const type = columnType(chart, column);
  const field = cellField(charts, chart, column);
  if (type.type === 'row') {
    // A row also answers to its former names, which are not on offer.
    const name = parseOrRefuse(text(field.label, MAX_TEXT), value).trim();
    if (name === '' || charts.find(type.of, name)) return name;
    throw new Refusal(`${field.label} must be a row of "${type.of.title}", not "${name}".`);
  }
  const cell = checkAnswer(field, value) as CellValue;
  if (type.type === 'text') type.check?.(String(cell), charts);
  return cell;
}
