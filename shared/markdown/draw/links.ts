import { type AttachedFile, pageIn } from '#shared/model/file.ts';
import type { TextContext } from '../context.ts';
import { WEB_ADDRESS } from '../html/sanitise.ts';
import type { TextLink } from '../linkSyntax.ts';
import { anchorKey } from '../parts.ts';
import { readAlt } from '../plain.ts';
import { addressOf } from '../rules/addresses.ts';
import { linkOf } from '../rules/links.ts';
import { attributesOf, type Drawings, escapeHtml, jumpTag } from './draw.ts';

/** A heading is named after its entry. A block's id would tell a reader nothing. */
function wordsOf({ label: typed = '', anchor = '', embed }: TextLink, name?: string): string {
  // After a picture that is missing there may stand only its size.
  const label = (embed ? readAlt(typed).alt : typed) || undefined;
  const page = pageIn(anchor);
  if (page && name) return escapeHtml(label ?? `${name}, page ${page}`);
  const headings = anchor.startsWith('^') && name ? [] : anchor.split('#');
  return escapeHtml(label ?? [name, ...headings].filter(Boolean).join(' › '));
}

function linkHtml(link: TextLink, context: TextContext): string {
  const { id = 0, name, anchor } = link;
  const { refs, pathOf, standalone } = context;
  const key = anchor && anchorKey(anchor);
  if (key && !id && name === undefined) return `${jumpTag(key, context)}${wordsOf(link)}</a>`;
  const target = refs[id];
  const words = wordsOf(link, name ?? target?.name ?? 'a deleted entry');
  if (standalone && !pathOf(id)) return words;
  if (name !== undefined) {
    const title = 'No one entry has this name. Click to find or create it';
    return `<button type="button" class="plain missing" title="${title}" data-name="${escapeHtml(name)}">${words}</button>`;
  }
  if (!target) return `<span class="missing">${words}</span>`;
  const address = standalone ? pathOf(id) + (key ? `#${key}` : '') : `#${pathOf(id)}`;
  const spot = key ? ` data-spot="${escapeHtml(key)}"` : '';
  return `<a href="${escapeHtml(address)}" data-entry="${id}"${spot}${target.trashed ? ' class="missing"' : ''}>${words}</a>`;
}

function pictureHtml(src: string | undefined, words: string): string {
  if (typeof src !== 'string') return '';
  const { alt = '', width, height, side } = readAlt(words);
  const attributes = Object.entries({ src, alt, width, height, 'data-side': side }).map(
    ([key, value]) => (value === undefined ? '' : ` ${key}="${escapeHtml(value)}"`),
  );
  return `<img${attributes.join('')}>`;
}

/** The app fills `data-file` with its viewer. A page outside it leads to the file itself. */
function fileHtml(link: TextLink, { hash, view }: AttachedFile, context: TextContext): string {
  const { id = 0, embed, anchor, label = '' } = link;
  const address = context.pictures[hash];
  if (view === 'picture') return embed ? pictureHtml(address, label) : linkHtml(link, context);
  if (!context.standalone || !address) {
    const html = linkHtml(link, context);
    return embed ? `<span class="attached" data-file="${id}">${html}</span>` : html;
  }
  if (embed && (view === 'audio' || view === 'video'))
    return `<${view} controls preload="none" src="${escapeHtml(address)}"></${view}>`;
  const page = pageIn(anchor);
  return `<a href="${escapeHtml(address)}${page ? `#page=${page}` : ''}">${wordsOf(link, context.refs[id]?.name)}</a>`;
}

export const outwardLink = (address: string, words: string): string =>
  `<a href="${escapeHtml(address)}" target="_blank" rel="noreferrer">${escapeHtml(words || address)}</a>`;

export const links: Drawings = {
  entry_link(token, context) {
    const link = linkOf(token);
    const { file, trashed } = context.refs[link.id ?? 0] ?? {};
    return file && !trashed ? fileHtml(link, file, context) : linkHtml(link, context);
  },

  address: (token) => outwardLink(addressOf(token), token.info),

  link_open(token, context) {
    const [, anchor] = /^#([^/].*)/.exec(String(token.attrGet('href'))) ?? [];
    return anchor
      ? jumpTag(anchorKey(anchor.replaceAll('%20', ' ')), context)
      : `<a${attributesOf(token)} target="_blank" rel="noreferrer">`;
  },

  // Only the campaign's own pictures load. One on the web is a link, since the app makes no requests.
  image(token, { pictures }) {
    const source = String(token.attrGet('src'));
    if (source.startsWith('picture:'))
      return pictureHtml(pictures[source.slice('picture:'.length)], token.content);
    const { alt = '' } = readAlt(token.content);
    return WEB_ADDRESS.test(source)
      ? outwardLink(source, alt || `A picture on ${URL.parse(source)?.hostname || 'the web'}`)
      : `<span class="missing">${escapeHtml(alt || source)}</span>`;
  },
};
