// The HTML that a text may hold. Each tag is read by itself, so the Markdown between tags still works.

const BLOCKS =
  'article aside blockquote caption center dd details div dl dt figcaption figure footer h1 h2 h3 h4 h5 h6 header hr li ol p pre section summary table tbody td tfoot th thead tr ul';
const INLINE =
  'a abbr b big br cite code del dfn em font i ins kbd mark meter progress q s samp small span strike strong sub sup time tt u var wbr';
/** A browser shows nothing of what these hold. */
export const UNSEEN_TAGS = 'noscript script style template'.split(' ');
/** These are drawn by other means, or left out with their content kept. */
const OTHERS =
  'audio body button col colgroup embed form head html iframe img input label link main meta nav nobr object option path select source svg textarea video';

export const BLOCK_TAGS = new Set(BLOCKS.split(' '));
export const ALLOWED_TAGS = new Set([...BLOCK_TAGS, ...INLINE.split(' ')]);
const EMPTY_TAGS = new Set('br col embed hr img input link meta source wbr'.split(' '));
const KNOWN_TAGS = new Set([...ALLOWED_TAGS, ...UNSEEN_TAGS, ...OTHERS.split(' ')]);

/** A browser forgives `class"level"`, and a common converter of rulebooks writes it. */
const ATTRIBUTE = String.raw`\s+([\w:.-]+)(?:(?:\s*=\s*|(?="))(?:"([^"]{0,5000})"|'([^']{0,5000})'|([^\s"'<>]+)))?`;
const ATTRIBUTES = new RegExp(ATTRIBUTE, 'g');
/** The attributes that need no value. */
const FLAG =
  /^(?:open|(?:un)?checked|hidden|disabled|controls|autoplay|loop|nowrap|markdown|allow|data-)/;
export const TAG_PATTERN = String.raw`<\/?[a-zA-Z][\w-]{0,50}(?:${ATTRIBUTE}){0,50}\s*\/?>`;

export interface Tag {
  name: string;
  /** As a token's: 1 opens, -1 closes, and 0 stands alone. */
  nesting: 1 | 0 | -1;
  attributes: Map<string, string | undefined>;
}

/** `source` matches the pattern above. */
export function readTag(source: string): Tag {
  const [, slash, written = '', rest = ''] = /^<(\/?)([\w-]+)([^]*?)\/?>$/.exec(source) ?? [];
  const name = written.toLowerCase();
  // Of two attributes with one name, a browser takes the first.
  const attributes = new Map(
    [...rest.matchAll(ATTRIBUTES)]
      .toReversed()
      .map(([, key = '', double, single, bare]) => [key.toLowerCase(), double ?? single ?? bare]),
  );
  return { name, attributes, nesting: EMPTY_TAGS.has(name) ? 0 : slash ? -1 : 1 };
}

/** Other words in angle brackets, such as `<the duke>`, are text. */
export const isHtml = ({ name, attributes }: Tag): boolean =>
  KNOWN_TAGS.has(name) &&
  [...attributes].every(([key, value]) => value !== undefined || FLAG.test(key));
