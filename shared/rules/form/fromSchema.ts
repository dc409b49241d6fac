import { upperFirst, words } from 'es-toolkit';
import { z } from 'zod';
import { weakMemoize } from '#shared/weakMemoize.ts';
import type { Choice, Field, FieldType } from './field.ts';

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** "targetSP" reads "Target SP". */
function spellOut(key: string): string {
  const spelled = words(key).map((word) => (/^[A-Z]{2,}$/.test(word) ? word : word.toLowerCase()));
  return upperFirst(spelled.join(' '));
}

const choiceOf = (value: string): Choice => ({
  value,
  label: /^[a-z]\w*$/.test(value) ? spellOut(value) : value,
});

function fieldOf(key: string, schema: JsonSchema, optional = false): Field {
  const label = schema.title ?? spellOut(key);
  const type = typeOf(label, schema);
  const isBox = type.type === 'number' || type.type === 'text';
  const hint = isBox && optional && type.initial === undefined ? 'optional' : undefined;
  return { ...type, key, label, optional, hint };
}

function typeOf(label: string, schema: JsonSchema): FieldType {
  const initial = schema.default as never;
  if (schema.enum) {
    return {
      type: 'choice',
      options: schema.enum.map(String).map(choiceOf),
      numeric: typeof schema.enum[0] === 'number',
      initial: schema.default === undefined ? undefined : String(initial),
    };
  }
  if (schema.type === 'boolean') return { type: 'flag', initial };
  if (schema.type === 'string') return { type: 'text', maxLength: schema.maxLength, initial };
  if (schema.items) {
    const item = fieldOf('', { title: label, ...(schema.items as JsonSchema) });
    return item.type === 'number' ? { type: 'numbers' } : { type: 'list', item };
  }
  if (schema.properties) {
    const fields = Object.entries(schema.properties).map(([key, part]) =>
      fieldOf(key, part as JsonSchema, !schema.required?.includes(key)),
    );
    return { type: 'group', fields };
  }
  if (schema.type === 'object') {
    const fields = [
      fieldOf('name', (schema.propertyNames as JsonSchema | undefined) ?? { type: 'string' }),
      fieldOf('value', schema.additionalProperties as JsonSchema),
    ];
    return { type: 'record', item: { label, type: 'group', fields } };
  }
  const { minimum: min = Number.MIN_SAFE_INTEGER, maximum: max = Number.MAX_SAFE_INTEGER } = schema;
  return { type: 'number', min, max, fractional: schema.type !== 'integer', initial };
}

/**
 * The field that fills in a schema; for an object, a group. Parts are labelled by their `title`, or
 * else by their key. Refinements cannot be described, so the schema still has the last word.
 * A sheet asks for hundreds of these each time it is drawn.
 */
export const fromSchema = weakMemoize((schema: z.core.$ZodType): FieldType =>
  typeOf('', z.toJSONSchema(schema, { io: 'input' }) as JsonSchema),
);
