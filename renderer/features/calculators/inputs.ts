import { upperFirst, words } from 'es-toolkit';
import { z } from 'zod';
import type { Rule } from '#shared/rules/rule.ts';
import { readNumber } from '#shared/text/numbers.ts';

type Schema = z.core.JSONSchema.JSONSchema;

export type RuleInput = {
  key: string;
  label: string;
  required: boolean;
  /** What stands in when nothing is typed. */
  standard?: unknown;
} & (
  | { type: 'number' | 'numbers' | 'text' | 'switch' }
  | { type: 'choice'; options: unknown[] }
  | { type: 'group'; parts: RuleInput[] }
  /** A record is a list whose items are groups of a name and a value. */
  | { type: 'list' | 'record'; item: RuleInput }
);

/** What a form holds: text in a box, a group by key, a list in order. */
export type Typed = string | undefined | Typed[] | { [key: string]: Typed };

/** "targetSP" reads "Target SP". */
export function labelFor(key: string): string {
  const spelled = words(key).map((word) => (/^[A-Z]{2,}$/.test(word) ? word : word.toLowerCase()));
  return upperFirst(
    spelled
      .join(' ')
      .replace(/\bpow\b/, 'POW')
      .replace(/\bchaos\b/, 'C/O'),
  );
}

const isNumber = ({ type, enum: options }: Schema): boolean =>
  !options && (type === 'number' || type === 'integer');

function partsOf({ properties = {}, required = [] }: Schema): RuleInput[] {
  return Object.entries(properties).map(([key, part]) =>
    inputFor(key, part as Schema, required.includes(key)),
  );
}

function inputFor(key: string, schema: Schema, required: boolean): RuleInput {
  const common = { key, label: schema.title ?? labelFor(key), required, standard: schema.default };
  const items = schema.items as Schema | undefined;
  if (schema.enum) return { ...common, type: 'choice', options: schema.enum };
  if (schema.type === 'boolean') return { ...common, type: 'switch' };
  if (schema.type === 'string') return { ...common, type: 'text' };
  if (items && isNumber(items)) return { ...common, type: 'numbers' };
  if (items) return { ...common, type: 'list', item: inputFor(key, items, true) };
  if (schema.properties) return { ...common, type: 'group', parts: partsOf(schema) };
  if (schema.type !== 'object') return { ...common, type: 'number' };
  const parts = [
    inputFor('name', (schema.propertyNames as Schema | undefined) ?? { type: 'string' }, true),
    inputFor('value', schema.additionalProperties as Schema, true),
  ];
  return { ...common, type: 'record', item: { ...common, required: true, type: 'group', parts } };
}

/** A rule's form, read from its schema. */
export function formOf(rule: Rule): RuleInput & { type: 'group' } {
  const parts = partsOf(z.toJSONSchema(rule.input, { io: 'input' }) as Schema);
  return { key: '', label: rule.title, required: true, type: 'group', parts };
}

export const partIn = (typed: Typed, key: string): Typed =>
  (typed as Record<string, Typed> | undefined)?.[key];

/** A list that must be given starts with one item. */
export const itemsIn = ({ required }: RuleInput, typed: Typed): Typed[] =>
  (typed as Typed[] | undefined) ?? (required ? [undefined] : []);

export function valueOf(input: RuleInput, typed: Typed): unknown {
  const text = typeof typed === 'string' ? typed.trim() : '';
  switch (input.type) {
    case 'switch':
      return typed === undefined ? (input.standard ?? false) : typed === 'on';
    case 'choice':
      return (
        input.options.find((option) => String(option) === typed) ??
        (input.required ? input.options[0] : input.standard)
      );
    case 'group': {
      if (typed === undefined && !input.required) return undefined;
      const parts = input.parts.map((part) => [part.key, valueOf(part, partIn(typed, part.key))]);
      return Object.fromEntries(parts.filter(([, value]) => value !== undefined));
    }
    case 'list':
    case 'record': {
      if (typed === undefined && !input.required) return undefined;
      const items = itemsIn(input, typed).map((item) => valueOf(input.item, item));
      if (input.type === 'list') return items;
      const pairs = items as { name: string; value: unknown }[];
      return Object.fromEntries(pairs.map(({ name, value }) => [name, value]));
    }
    case 'numbers':
      return text.match(/[^\s,;]+/g)?.map(readNumber);
    case 'number':
      return text === '' ? undefined : readNumber(text);
    case 'text':
      return text || undefined;
  }
}

/** The labels of the boxes that are needed and still empty. */
export function missingIn(input: RuleInput, typed: Typed): string[] {
  if (typed === undefined && !input.required) return [];
  if (input.type === 'group')
    return input.parts.flatMap((part) => missingIn(part, partIn(typed, part.key)));
  if ('item' in input) return itemsIn(input, typed).flatMap((item) => missingIn(input.item, item));
  return input.required && valueOf(input, typed) === undefined ? [input.label] : [];
}
