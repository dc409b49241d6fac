// What a sheet of any own system stores. It does not depend on the definition: a value that no longer
// fits its field, or whose field is gone, stays where it is until the field is back.
import { z } from 'zod';
import { instant } from '#shared/model/instant.ts';
import { KIND_IDS } from '#shared/model/kinds.ts';
import { refusalOf } from '#shared/refusal.ts';
import { parseFormula } from '#shared/rules/dice/expression.ts';
import { checkAnswer } from '#shared/rules/form/check.ts';
import { type FieldShape, offers, toChoice } from '#shared/rules/form/field.ts';
import { rowsOf } from '#shared/rules/rows.ts';
import type { NewId } from '#shared/rules/system.ts';
import { readNumber } from '#shared/text/numbers.ts';
import { rowId, text } from '#shared/values.ts';
import { MAX_NUMBER, MAX_TEXT, type OwnField } from './definition.ts';

const byId = <Value extends z.ZodType>(
  value: Value,
): z.ZodDefault<z.ZodRecord<z.ZodString, Value>> => z.record(z.string(), value).default(() => ({}));

const number = z.number().min(-MAX_NUMBER).max(MAX_NUMBER);
const link = z.strictObject({ entry: rowId });
const stored = z.union([number, text('A text', MAX_TEXT), z.boolean(), link]);
export type Stored = z.output<typeof stored>;

export const ownSheet = z.looseObject({
  /** The id of its sheet in the definition. Left out, the first that fits the entry. */
  sheet: z.string().optional(),
  values: byId(stored),
  /** By list and row. A row holds its cells by the ids of the columns. */
  lists: byId(rowsOf({}, 'rows in a list')),
  spent: byId(number.min(0)),
  /** How often each action was used that waits for a rest or for the clock. */
  used: z.record(z.string(), number.min(0)).optional(),
  /** By the id of a field, or by `list.row.column`. */
  overrides: byId(number),
  /** Numbers from an imported stat block, keyed as overrides are. Each stands in for its formula, so conditions and items still change it. */
  printed: z.record(z.string(), number).optional(),
  /** Its source is incomplete or of another game, so only what the sheet stores is shown. */
  onlyStated: z.boolean().optional(),
  conditions: byId(
    z.looseObject({ level: z.int().min(1).max(100).optional(), until: instant.optional() }),
  ),
  /** What this one item adds to the fields of whoever holds it, by their ids. */
  gives: byId(number),
});
export type OwnSheet = z.output<typeof ownSheet>;

export const isUnfilled = ({ values, lists, overrides, printed = {} }: OwnSheet): boolean =>
  [values, lists, overrides, printed].every((part) => Object.keys(part).length === 0);

export const hasUsed = ({ used = {} }: OwnSheet): boolean => Object.values(used).some(Boolean);

/** The form field that edits a field. None for those that are worked out, and for a list. */
export function controlOf(field: OwnField): FieldShape | undefined {
  const { label } = field;
  switch (field.type) {
    case 'number': {
      const { min = -MAX_NUMBER, max = MAX_NUMBER, fractional } = field;
      return { type: 'number', label, min, max, fractional, initial: Number(initialOf(field)) };
    }
    case 'text':
      return { type: 'text', label, maxLength: MAX_TEXT, initial: field.initial };
    case 'choice':
      return { type: 'choice', label, options: field.options, initial: initialOf(field) as string };
    case 'flag':
      return { type: 'flag', label, initial: field.initial };
    case 'dice':
      return { type: 'dice', label, initial: field.initial };
    case 'link':
      return { type: 'entries', label, kinds: [...KIND_IDS], several: false };
    default:
      return undefined;
  }
}

function initialOf(field: OwnField): Stored | undefined {
  if (field.type === 'number')
    return field.initial ?? Math.min(Math.max(0, field.min ?? 0), field.max ?? Infinity);
  if (field.type === 'choice') return field.initial ?? toChoice(field.options[0] ?? '').value;
  if (field.type === 'flag') return field.initial ?? false;
  return field.type === 'text' || field.type === 'dice' ? (field.initial ?? '') : undefined;
}

export const linkedId = (value: unknown): number | undefined =>
  typeof value === 'object' ? link.safeParse(value).data?.entry : undefined;

/** The stored value as the field's present type reads it, if it can. A number out of range still counts. */
function asTypeOf(field: OwnField, value: unknown): Stored | undefined {
  if (field.type === 'link') return linkedId(value) ? (value as Stored) : undefined;
  if (field.type === 'flag') return typeof value === 'boolean' ? value : undefined;
  if (typeof value !== 'number' && typeof value !== 'string') return undefined;
  if (field.type !== 'number') return String(value);
  const read = typeof value === 'number' ? value : readNumber(value);
  return typeof read === 'number' ? read : undefined;
}

export const readStored = (field: OwnField, value: unknown): Stored | undefined =>
  asTypeOf(field, value) ?? initialOf(field);

/** Why a field cannot hold a value, if it cannot. */
export function misfit(field: OwnField, value: unknown): string | undefined {
  const [control, read] = [controlOf(field), asTypeOf(field, value)];
  if (!control) return `${field.label} takes no value of its own.`;
  if (field.type === 'link') return read ? undefined : `${field.label} must be a link to an entry.`;
  if (field.type === 'choice' && offers(field.options, read)) return undefined;
  // Its @names are those of the sheet, which a form does not know.
  if (field.type === 'dice' && typeof read === 'string')
    return read === '' ? undefined : refusalOf(() => parseFormula(read));
  return refusalOf(() => checkAnswer(control, read ?? value));
}

/** Links say that they are links, so an import can follow them before it has the system. */
export function renumberLinks(data: Partial<OwnSheet>, newId: NewId): void {
  const rows = Object.values(data.lists ?? {}).flatMap((list) => Object.values(list));
  for (const holder of [data.values ?? {}, ...rows] as Record<string, unknown>[]) {
    for (const [key, value] of Object.entries(holder)) {
      const id = linkedId(value);
      if (id === undefined) continue;
      const entry = newId(id);
      if (entry === undefined) delete holder[key];
      else holder[key] = { entry };
    }
  }
}
