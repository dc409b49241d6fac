import { compact, isPlainObject, uniq } from 'es-toolkit';
import { dump, load, mapTag, YAMLException } from 'js-yaml';
import { AS_TEXT } from '#shared/text/yamlSchema.ts';

const MAX_DEPTH = 100;
const MAX_REPEATED = 100;
const MAX_MENDED = 20_000;
const FRONT_MATTER = /^---[ \t]*\n(?:([^]*?)\n)??---[ \t]*(?:\n|$)/;

/** A template often leaves a key standing twice. It then has all its values, as a list. */
const REPEATING_KEYS: typeof mapTag = {
  ...mapTag,
  has: () => false,
  addPair(keys, key, value) {
    if (!mapTag.has(keys, key)) return mapTag.addPair(keys, key, value);
    const values = uniq(
      compact([mapTag.get(keys, key), value].flatMap((one) => (isBareLink(one) ? [one] : one))),
    );
    if (values.length > MAX_REPEATED) return `a repeated key has over ${MAX_REPEATED} values`;
    return mapTag.addPair(keys, key, values.length > 1 ? values : (values[0] ?? ''));
  },
};

const AS_TYPED = { schema: AS_TEXT.withTags(REPEATING_KEYS), maxDepth: MAX_DEPTH, maxAliases: 0 };

const UNFOLDED = { lineWidth: -1, noRefs: true };

export type Properties = Record<string, unknown>;

/** Obsidian lets a list in brackets be indented with tabs and closed at the margin. YAML does not. */
const indented = (yaml: string): string =>
  yaml.replace(/^\t+|^(?=[\]}])/gm, (tabs) => '  '.repeat(tabs.length || 1));

/** A key at the margin, with the lines of its value. Comments at the margin stand apart. */
const KEY_WITH_VALUE = /^[^\s#-].*\n(?:\n*(?:[ \t]|-(?=\s)).*\n)*/gm;

function attempted(yaml: string): unknown {
  try {
    return load(yaml, AS_TYPED);
  } catch (error) {
    if (error instanceof YAMLException) return error;
    throw error;
  }
}

/** Puts quotes around each value of one line that needed them, as `motto: Ours: the sea` does. */
const mended = (yaml: string): string =>
  `${yaml}\n`.replace(KEY_WITH_VALUE, (lines) => {
    const [, key, value = ''] = /^([^:\n]+): (.*)\n$/.exec(lines) ?? [];
    const isFaulty = key && attempted(lines) instanceof YAMLException;
    return isFaulty ? `${key}: ${JSON.stringify(value.trim())}\n` : lines;
  });

/** Front matter that cannot be read stays in the body, and `problem` says why. */
export function splitFrontMatter(text: string): {
  properties: Properties;
  body: string;
  problem?: string;
} {
  const [block, yaml = ''] = FRONT_MATTER.exec(text) ?? [];
  if (block === undefined) return { properties: {}, body: text };
  let properties = yaml.trim() === '' ? {} : attempted(indented(yaml));
  if (properties instanceof YAMLException && yaml.length <= MAX_MENDED)
    properties = attempted(mended(indented(yaml)));
  if (isPlainObject(properties)) return { properties, body: text.slice(block.length) };
  const problem = properties instanceof YAMLException ? properties.reason : 'it has no keys';
  return { properties: {}, body: text, problem };
}

export function withFrontMatter(properties: Properties, body: string): string {
  return `---\n${dump(properties, UNFOLDED)}---\n${body}`;
}

/** Rewrites only the keys that are given, and takes out those that are undefined. */
export function changeFrontMatter(block: string, changes: Map<string, unknown>): string {
  if (changes.size === 0) return block;
  const left = new Map(changes);
  const written = (key: string): string => {
    const value = left.get(key);
    left.delete(key);
    return value === undefined ? '' : dump({ [key]: value }, UNFOLDED);
  };
  const yaml = FRONT_MATTER.exec(block)?.[1];
  const kept = (yaml ? `${yaml}\n` : '').replace(KEY_WITH_VALUE, (lines) => {
    const [key] = Object.keys(splitFrontMatter(`---\n${lines}---`).properties);
    return key !== undefined && changes.has(key) ? written(key) : lines;
  });
  const changed = `---\n${kept}${[...left.keys()].map(written).join('')}---\n`;
  if (!splitFrontMatter(changed).problem) return changed;
  // YAML in braces, or with a value that runs on at the margin, cannot be cut up by lines.
  const all = new Map([...Object.entries(splitFrontMatter(block).properties), ...changes]);
  return withFrontMatter(Object.fromEntries([...all].filter(([, one]) => one !== undefined)), '');
}

const isLone = (value: unknown): value is [unknown] => Array.isArray(value) && value.length === 1;

/** YAML reads a link without quotation marks as a list in a list. */
export const isBareLink = (value: unknown): value is [[unknown]] =>
  isLone(value) && isLone(value[0]);

/** A value as the text of a field. */
export function asText(value: unknown): string {
  if (typeof value === 'string') return value;
  if (isBareLink(value)) return `[[${asText(value[0][0])}]]`;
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
