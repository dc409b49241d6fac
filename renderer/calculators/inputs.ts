import { upperFirst, words } from 'es-toolkit';
import { z } from 'zod';
import type { Rule } from '../../shared/rules/rule.ts';
import { readNumber } from '../../shared/text/numbers.ts';

export interface RuleInput {
  key: string;
  label: string;
  type: 'number' | 'numbers' | 'switch' | 'choice';
  required: boolean;
  options: string[];
  /** What stands in when nothing is typed. */
  standard?: string;
}

/** "targetSP" reads "Target SP". */
function labelFor(key: string): string {
  const spelled = words(key).map((word) => (/^[A-Z]{2,}$/.test(word) ? word : word.toLowerCase()));
  return upperFirst(
    spelled
      .join(' ')
      .replace(/\bpow\b/, 'POW')
      .replace(/\bchaos\b/, 'C/O'),
  );
}

/** A rule's form, read from its schema. */
export function inputsOf(rule: Rule): RuleInput[] {
  const { properties = {}, required = [] } = z.toJSONSchema(rule.input, { io: 'input' });
  return Object.entries(properties as Record<string, z.core.JSONSchema.JSONSchema>).map(
    ([key, property]) => ({
      key,
      label: labelFor(key),
      type: property.enum
        ? 'choice'
        : property.type === 'boolean'
          ? 'switch'
          : property.type === 'array'
            ? 'numbers'
            : 'number',
      required: required.includes(key),
      options: property.enum?.map(String) ?? [],
      standard: typeof property.default === 'number' ? String(property.default) : undefined,
    }),
  );
}

export function valueOf({ type, options }: RuleInput, typed = ''): unknown {
  if (type === 'switch') return typed === 'on';
  if (type === 'choice') return typed || options[0];
  if (typed.trim() === '') return undefined;
  return type === 'number'
    ? readNumber(typed)
    : typed
        .split(/[\s,;]+/)
        .filter(Boolean)
        .map(readNumber);
}
