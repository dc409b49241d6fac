// Players' exports hold a text's source. What is in the source but never drawn, the game master
// cannot have meant them to read, and it often names hidden things: a path, an attribute, a comment.
import type { Token } from 'markdown-it';
import { drawnTag } from './html/sanitise.ts';
import { asLabel, writeNamedLink } from './links.ts';
import { markdown, tokensOf } from './parser.ts';
import { readAlt } from './plain.ts';
import { DICE_ROLLER, readRoller } from './roller.ts';
import { tagOf } from './rules/html.ts';
import { spanOf } from './rules/positions.ts';
import { replaceSpans, type Span } from './spans.ts';

const MAY_HOLD_UNDRAWN =
  /\]\((?!(?:https?|picture):[^\s()]{0,2000}\))|\]:|dice\S{0,4}:|<[a-z]|!\[[^\]]{0,500}\.|\$[^%$]*%|(?:```|~~~) *\S{1,100}[ \t]/i;
const WITH_UNDRAWN_PARTS = [
  'image',
  'link_open',
  'fence',
  'callout_open',
  'code_inline',
  'html',
  'maths',
  'maths_display',
];
/** Any other address is a path, or leads into another program. */
const OPEN_ADDRESS = /^(?:https?:|mailto:|tel:|picture:|www\.|#\/|$)/i;
const FILE_NAME = /\.(?:png|jpe?g|webp|gif|avif|bmp|svg)\s*$/i;
const TEX_COMMENT = /(\\.)|%(?:(?!\$+$).)*/g;

const FENCE_AND_LANGUAGE = /^.*?(?:`{3,}|~{3,})[ \t]*\S*/;

interface Edit extends Span {
  text: string;
}

/** As a link that has not found its entry, whose label is then checked like any other. */
function asNamedLink(address: string, label: string, embed: boolean): string {
  const [path = '', anchor] = markdown.normalizeLinkText(address).split('#');
  if (!path && anchor && !/^\d/.test(anchor)) return `[[#${asLabel(anchor)}|${asLabel(label)}]]`;
  const name = /([^/=]*?)(?:\.\w+)?\/?$/.exec(path.slice(-200))?.[1];
  return writeNamedLink({ name, label, embed });
}

function pictureEdits(token: Token, source: string): Edit[] {
  const [address, { content }] = [String(token.attrGet('src')), token];
  if (!OPEN_ADDRESS.test(address))
    return [{ ...spanOf(token), text: asNamedLink(address, '', true) }];
  // Editors put the name of a picture's file where its description goes.
  const { alt = '' } = readAlt(content);
  const words = FILE_NAME.test(alt) ? content.replace(alt, '') : content;
  if (words === content && !source.startsWith('<') && !token.attrGet('title')) return [];
  return [{ ...spanOf(token), text: `![${asLabel(words)}](${address})` }];
}

/** Where the `]` stands that ends the label of `[a](b)`, `[a][b]` or `[a]`. */
function labelEnd(source: string): number {
  const end = source.lastIndexOf(source.endsWith(')') ? '](' : '][');
  return end < 0 ? source.length - 1 : end;
}

function linkEdits(token: Token, source: string): Edit[] {
  const [address, { from, to }] = [String(token.attrGet('href')), spanOf(token)];
  if (!source.startsWith('[')) return [];
  const tail = { from: from + labelEnd(source), to };
  if (OPEN_ADDRESS.test(address))
    return token.attrGet('title') ? [{ ...tail, text: `](<${address}>)` }] : [];
  const label = /^\[([^[\]]+)\]/.exec(source)?.[1]?.replace(/\n[>\s]*/g, ' ');
  if (label) return [{ from, to, text: asNamedLink(address, label, false) }];
  // Around a picture or brackets, only the link's own marks go.
  return [
    { from, to: from + 1, text: '' },
    { ...tail, text: '' },
  ];
}

/** Of a fence's first line, only the language counts. A title or a path may follow it. */
function fenceEdits(token: Token, source: string): Edit[] {
  const [[line = ''], { from }] = [source.split(/[\r\n]/, 1), spanOf(token)];
  const [kept = line] = (/^[`~]/.test(token.markup) && FENCE_AND_LANGUAGE.exec(line)) || [];
  return [{ from: from + kept.length, to: from + line.length, text: '' }];
}

function editsOf(token: Token, source: string): Edit[] {
  switch (token.type) {
    case 'image':
      return pictureEdits(token, source);
    case 'link_open':
      return linkEdits(token, source);
    case 'fence':
    case 'callout_open':
      return fenceEdits(token, source);
    case 'code_inline':
      // A roll on a table names its note and its block, and players cannot make it.
      return DICE_ROLLER.test(token.content) && readRoller(token.content).table
        ? [{ ...spanOf(token), text: '' }]
        : [];
    case 'html':
      return [{ ...spanOf(token), text: drawnTag(token.content, tagOf(token)) }];
    default:
      return [{ ...spanOf(token), text: source.replace(TEX_COMMENT, '$1') }];
  }
}

/** A link's definition is left behind, uncited, for `withoutSecrets` to take. */
export function withoutUndrawn(text: string): string {
  if (!MAY_HOLD_UNDRAWN.test(text)) return text;
  const edits = tokensOf(text, ...WITH_UNDRAWN_PARTS).flatMap((token) =>
    editsOf(token, text.slice(spanOf(token).from, spanOf(token).to)),
  );
  // Of an edit inside another, the outer one counts.
  let done = 0;
  const apart = edits
    .toSorted((a, b) => a.from - b.from)
    .filter(({ from, to }) => from >= done && (done = to));
  return replaceSpans(text, apart, (edit) => edit.text);
}
