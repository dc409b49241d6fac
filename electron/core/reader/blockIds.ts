// A block's id is never drawn, so it can be `^odile-did-it`. Players get a number in its place.
import { crc32 } from 'node:zlib';
import { replaceLinks } from '#shared/markdown/links.ts';
import { tokensOf } from '#shared/markdown/parser.ts';
import { spanOf } from '#shared/markdown/rules/positions.ts';
import { replaceSpans } from '#shared/markdown/spans.ts';
import { fieldOf } from '#shared/markdown/rules/fields.ts';

/** One that is a number already stays, so a text can be read for players twice. */
const NAMED_ID = /\^(?!\d+(?![\w-]))[\w-]+/;
const LABEL = /(?<=\()[^[\]():\n]{1,100}(?=::)|(?<=\[)\^[^[\]\n]{1,200}(?=\])/;

/** Made from the id alone, so a link and its block get the same number in different texts. */
export const numbered = (source: string): string =>
  source.replace(NAMED_ID, (id) => `^${crc32(id.toLowerCase())}`);

export function withNumberedBlocks(text: string): string {
  if (!NAMED_ID.test(text)) return text;
  const ids = tokensOf(text, 'block_id').map(spanOf);
  const renamed = replaceSpans(text, ids, ({ from, to }) => numbered(text.slice(from, to)));
  return replaceLinks(renamed, ({ from, to, anchor }) =>
    anchor?.split('#').at(-1)?.startsWith('^') ? numbered(renamed.slice(from, to)) : undefined,
  );
}

/** The same goes for a footnote's label, and for the key in `(traitor:: Ann)`, which reads "Ann". */
export function withNumberedLabels(text: string): string {
  if (!LABEL.test(text)) return text;
  const labels = new Set(
    tokensOf(text, 'field_open', 'citation', 'footnote_open').map(
      (token) => fieldOf(token)?.key ?? token.info,
    ),
  );
  return text.replace(new RegExp(LABEL, 'g'), (label) =>
    labels.has(label.trim()) && !/^\^?\d+$/.test(label)
      ? `${label.startsWith('^') ? '^' : ''}${crc32(label.toLowerCase())}`
      : label,
  );
}
