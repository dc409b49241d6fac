import { isPlainObject } from 'es-toolkit';
import { dump, FAILSAFE_SCHEMA, load, YAMLException } from 'js-yaml';
import { IMPORT_LIMITS } from '#shared/features/transfer/commands.ts';

const FRONT_MATTER = /^---[ \t]*\n(?:([^]*?)\n)??---[ \t]*(?:\n|$)/;

/** Every value stays the text that was typed, so that 12.50, 007 and "no" arrive as they stand. */
const AS_TYPED = { schema: FAILSAFE_SCHEMA, maxDepth: IMPORT_LIMITS.nesting, maxAliases: 0 };

export type Properties = Record<string, unknown>;

/** Front matter that cannot be read stays in the body, and `problem` says why. */
export function splitFrontMatter(text: string): {
  properties: Properties;
  body: string;
  problem?: string;
} {
  const [block, yaml = ''] = FRONT_MATTER.exec(text) ?? [];
  if (block === undefined) return { properties: {}, body: text };
  try {
    const properties = yaml.trim() === '' ? {} : load(yaml, AS_TYPED);
    if (isPlainObject(properties)) return { properties, body: text.slice(block.length) };
    return { properties: {}, body: text, problem: 'it has no keys' };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    return { properties: {}, body: text, problem: error.reason };
  }
}

export function withFrontMatter(properties: Properties, body: string): string {
  return `---\n${dump(properties, { lineWidth: -1, noRefs: true })}---\n${body}`;
}

const isLone = (value: unknown): value is [unknown] => Array.isArray(value) && value.length === 1;

/** A value as the text of a field. */
export function asText(value: unknown): string {
  if (typeof value === 'string') return value;
  // YAML reads a link without quotation marks as a list in a list.
  if (isLone(value) && isLone(value[0])) return `[[${asText(value[0][0])}]]`;
  if (Array.isArray(value)) return value.map(asText).join(', ');
  return Object.entries(value ?? {})
    .map(([key, inner]) => `${key}: ${isPlainObject(inner) ? `(${asText(inner)})` : asText(inner)}`)
    .join('; ');
}

/** A list, or text that holds one. */
export function asList(value: unknown, separator: RegExp): string[] {
  const items = Array.isArray(value) ? value.map(asText) : asText(value).split(separator);
  return items.map((item) => item.trim()).filter(Boolean);
}
