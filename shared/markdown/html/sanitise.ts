import { FilterXSS } from 'xss';
import { ALLOWED_TAGS, type Tag } from './tags.ts';

const CELL = ['colspan', 'rowspan', 'valign'];
const GAUGE = ['value', 'min', 'max'];
/** No `id` or `class`, by which a note could pass for a part of the app. */
const ATTRIBUTES: Record<string, string[]> = {
  // Elsewhere a title shows no sign of being there, so nobody would know that players can read it.
  abbr: ['title'],
  details: ['open'],
  font: ['color', 'size'],
  meter: GAUGE,
  ol: ['start', 'type'],
  progress: GAUGE,
  td: CELL,
  th: CELL,
};

const WORDS = /^[a-z -]+$/i;
const COLOUR = /^(?:#?\w+|(?:rgb|hsl)a?\([\d\s.,%/]+\))$/i;
/** Nothing here fetches, moves an element out of its place, or makes it larger than the note. */
const STYLES = {
  background: COLOUR,
  'background-color': COLOUR,
  color: COLOUR,
  float: WORDS,
  'font-size': /^(?:[0-2]?(?:\.\d+)?r?em|[1-4]?\dp[xt]|[12]?\d\d%|[a-z-]+)$/i,
  'font-style': WORDS,
  'font-variant': WORDS,
  'font-weight': /^\w+$/,
  'text-align': WORDS,
  'text-decoration': WORDS,
  'text-transform': WORDS,
  'vertical-align': WORDS,
  width: /^(?:100|\d\d?)%$/,
};

const filter = new FilterXSS({
  allowList: Object.fromEntries(
    [...ALLOWED_TAGS].map((name) => [name, ['align', 'style', ...(ATTRIBUTES[name] ?? [])]]),
  ),
  css: { whiteList: STYLES },
  stripIgnoreTag: true,
});

/** One tag, with only what is allowed. Empty if the tag itself is not. */
export const sanitise = (tag: string): string => filter.process(tag);

export const WEB_ADDRESS = /^(?:https?:\/\/|mailto:)/i;

/** Where a link, a frame or a player leads, if that is on the web. Its entities are not yet read. */
export function webAddressOf({ name, attributes }: Tag): string | undefined {
  const written = attributes.get(name === 'a' ? 'href' : 'src') ?? '';
  return WEB_ADDRESS.test(written) ? written : undefined;
}

export const isCheckbox = ({ name, attributes }: Tag): boolean =>
  name === 'input' && attributes.get('type') === 'checkbox';

/** The source of a tag that is drawn just as this one is, and says nothing else. */
export function drawnTag(source: string, tag: Tag): string {
  const { name, attributes } = tag;
  if (attributes.size === 0) return source;
  const address = webAddressOf(tag)?.replaceAll('"', '%22');
  if (address) return `<${name} ${name === 'a' ? 'href' : 'src'}="${address}">`;
  if (isCheckbox(tag))
    return `<input type="checkbox"${attributes.has('checked') ? ' checked' : ''}>`;
  return sanitise(source) || `<${name}>`;
}
