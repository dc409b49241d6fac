// From what a user has typed to the answer that it stands for. Nothing is checked here.
import { readFraction, readNumber } from '#shared/text/numbers.ts';
import { type FieldShape, toChoice } from './field.ts';

/** What a control holds: text in a box, a tick, an entry's id, a group by key, a list in order. */
export type Typed = string | number | boolean | undefined | Typed[] | { [key: string]: Typed };

export const partIn = (typed: Typed, key: string): Typed =>
  (typed as Record<string, Typed> | undefined)?.[key];

/** A list that must be given starts with one item. */
export const itemsIn = ({ optional }: FieldShape, typed: Typed): Typed[] =>
  (typed as Typed[] | undefined) ?? (optional ? [] : [undefined]);

const textIn = (typed: Typed): string =>
  typeof typed === 'string' || typeof typed === 'number' ? String(typed).trim() : '';

/** Undefined for a blank. Text that is no number stays text, so that a check can quote it. */
export function answerOf(field: FieldShape, typed: Typed): unknown {
  const text = textIn(typed);
  switch (field.type) {
    case 'number':
      if (text === '') return field.initial;
      return field.fractional ? readFraction(text) : readNumber(text);
    case 'numbers':
      return text.match(/[^\s,;]+/g)?.map(readNumber);
    case 'text':
    case 'dice':
      return text || field.initial;
    case 'flag':
      return typed ?? field.initial ?? false;
    case 'choice': {
      const first = field.optional ? undefined : field.options[0];
      const value = text || (field.initial ?? (first && toChoice(first).value));
      return field.numeric && value !== undefined ? Number(value) : value;
    }
    case 'entries':
      return typed ?? [];
    case 'group': {
      if (typed === undefined && field.optional) return undefined;
      const parts = field.fields.map((part) => [part.key, answerOf(part, partIn(typed, part.key))]);
      return Object.fromEntries(parts.filter(([, value]) => value !== undefined));
    }
    case 'list':
    case 'record': {
      if (typed === undefined && field.optional) return undefined;
      const items = itemsIn(field, typed).map((item) => answerOf(field.item, item));
      if (field.type === 'list') return items;
      const lines = items as { name: string; value: unknown }[];
      return Object.fromEntries(lines.map(({ name, value }) => [name, value]));
    }
  }
}

/** The labels of the boxes that are needed and still empty. */
export function missingIn(field: FieldShape, typed: Typed): string[] {
  if (typed === undefined && field.optional) return [];
  if (field.type === 'group')
    return field.fields.flatMap((part) => missingIn(part, partIn(typed, part.key)));
  if ('item' in field) return itemsIn(field, typed).flatMap((item) => missingIn(field.item, item));
  return !field.optional && answerOf(field, typed) === undefined ? [field.label] : [];
}
