import { isPlainObject } from 'es-toolkit';
import { loadAll, YAMLException } from 'js-yaml';
import { Refusal } from '#shared/refusal.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { AS_TEXT } from '#shared/text/yamlSchema.ts';

export type Yaml = string | Yaml[] | Keys;
export type Keys = { [key: string]: Yaml };

const MAX_BLOCK = 100_000;
/** `json` lets the last of two equal keys win. */
const AS_TYPED = { schema: AS_TEXT, json: true, maxDepth: 20, maxAliases: 0 };
/** YAML would read a link as a list, so links are taken out first, as the plugins do. */
const LINK = /!?\[\[[^[\]\n]{1,500}\]\]|!?\[[^[\]\n]{0,500}\]\([^()\s]{1,500}\)/g;
const LINK_NUMBER = /\uFDD1(\d+)\uFDD1/g;
/** Prose after a key, which YAML refuses if it holds a colon or starts with an asterisk. */
const BARE_PROSE = /^( *(?:- +)?[\w-]+: +)(\*.*|[^\s"'[{|>#].*:(?: .*)?)$/gm;
/** A comma inside a link is part of the name. */
export const COMMA = /,(?![^[\]]{0,500}\]\])/;

export const isKeys = (value: unknown): value is Keys => isPlainObject(value);
export const textOf = (value: Yaml | undefined): string =>
  typeof value === 'string' ? value.trim() : '';
export const listOf = (value: Yaml | undefined): Yaml[] =>
  Array.isArray(value) ? value : value ? [value] : [];

export function mapTexts(value: Yaml, change: (text: string) => string): Yaml {
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
  if (!isKeys(value)) return change(value ?? '');
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [change(key), mapTexts(inner, change)]),
  );
}

function load(yaml: string): Yaml[] | YAMLException {
  try {
    return loadAll(yaml, AS_TYPED) as Yaml[];
  } catch (error) {
    if (error instanceof YAMLException) return error;
    throw error;
  }
}

/** The documents of a block, which `---` sets apart. A block that cannot be read is refused with its line. */
export function readYaml(source: string): Keys[] {
  if (source.length > MAX_BLOCK)
    throw new Refusal(`A block holds at most ${formatNumber(MAX_BLOCK)} characters.`);
  const links: string[] = [];
  const yaml = source
    .replace(/^[ \t\u00A0]+/gm, (indent) => indent.replaceAll('\t', '  ').replace(/\s/g, ' '))
    .replace(LINK, (link) => `\uFDD1${links.push(link) - 1}\uFDD1`);
  let read = load(yaml);
  if (!Array.isArray(read))
    read = load(yaml.replace(BARE_PROSE, (_, key, prose) => key + JSON.stringify(prose)));
  if (!Array.isArray(read)) {
    const line = read.mark ? `Line ${read.mark.line + 1} of this` : 'This';
    throw new Refusal(`${line} block cannot be read: ${read.reason}.`);
  }
  const documents = read
    .filter(Boolean)
    .map((keys) => mapTexts(keys, (text) => text.replace(LINK_NUMBER, (_, at) => links[at] ?? '')));
  if (documents.length > 0 && documents.every(isKeys)) return documents;
  throw new Refusal('This block needs lines such as "name: Goblin".');
}
