// Each input carries its title, which names it in a form and in a refusal.
import { z } from 'zod';
import { requiredText, wholeNumber } from '#shared/values.ts';

const LIMIT = 1_000_000;

export const whole = (title: string, min: number, max: number): z.ZodNumber =>
  wholeNumber(title, min, max).meta({ title });
export const amount = (title: string): z.ZodNumber => whole(title, 0, LIMIT);
export const signed = (title: string): z.ZodNumber => whole(title, -LIMIT, LIMIT);
export const flag = (title: string): z.ZodDefault<z.ZodBoolean> =>
  z.boolean().meta({ title }).default(false);

export function oneOf<const Name extends string>(
  title: string,
  names: readonly Name[],
): z.ZodEnum<{ [Key in Name]: Key }> {
  return z.enum(names, `${title} must be one of: ${names.join(', ')}.`).meta({ title });
}

export function listOf<Item extends z.ZodType>(title: string, item: Item): z.ZodArray<Item> {
  return z
    .array(item)
    .min(1, `${title}: give at least one.`)
    .max(1000, `${title}: give at most 1,000.`)
    .meta({ title });
}

export const level = whole('Level', 0, 99);
export const gnosis = whole('Gnosis', 0, 999);
export const presence = amount('Presence');
export const pp = amount('PP');
export const powerLevel = whole('Power level', 1, 5);
export const percentile = whole('d100', 1, 100);
export const checkTotal = signed('Check total');
export const characteristic = (title: string): z.ZodNumber => whole(title, 1, 20);
export const quality = (title: string): z.ZodNumber =>
  whole(title, -5, 100).multipleOf(5, `${title} goes in steps of 5.`);
export const LONGEST_NAME = 80;
export const rowName = requiredText('A name', LONGEST_NAME);
/** How much of a body or an object has been harvested. The smallest piece is an eighth. */
export const carved = whole('Eighths carved', 0, 8).default(0);
