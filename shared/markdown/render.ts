import MarkdownIt, { type StateBlock, type StateCore, type StateInline } from 'markdown-it';
import type { PlayerText } from '../contract/players.ts';
import { piecesOf } from '../rules/dice/results.ts';
import { linkAt, type TextLink } from './links.ts';

/** What a text needs to be shown. The game master's screens and the players' fill it differently. */
export type TextContext = Omit<PlayerText, 'markdown'> & {
  pathOf(id: number): string;
  /** For a page outside the app: `pathOf` gives a whole address or none, and nothing is a button. */
  standalone?: boolean;
};

/** HTML in a note stays text. */
const markdown = new MarkdownIt({ html: false, breaks: true });
export const { escapeHtml } = markdown.utils;
const { rules } = markdown.renderer;

function linkHtml(
  { id = 0, name, label }: TextLink,
  { refs, pathOf, standalone }: TextContext,
): string {
  if (standalone && !pathOf(id))
    return escapeHtml(label ?? name ?? refs[id]?.name ?? 'a deleted entry');
  if (name !== undefined) {
    const title = 'No one entry has this name. Click to find or create it';
    return `<button type="button" class="plain missing" title="${title}" data-name="${escapeHtml(name)}">${escapeHtml(label ?? name)}</button>`;
  }
  const target = refs[id];
  if (!target) return `<span class="missing">${escapeHtml(label ?? 'a deleted entry')}</span>`;
  return `<a href="${standalone ? '' : '#'}${escapeHtml(pathOf(id))}" data-entry="${id}"${target.trashed ? ' class="missing"' : ''}>${escapeHtml(label ?? target.name)}</a>`;
}

markdown.inline.ruler.before('link', 'entry_link', (state: StateInline, silent: boolean) => {
  const link = linkAt(state.src, state.pos);
  if (!link || link.to > state.posMax) return false;
  if (!silent) state.push('entry_link', '', 0).meta = { link };
  state.pos = link.to;
  return true;
});
rules.entry_link = (tokens, index, _options, context) =>
  linkHtml(tokens[index]?.meta?.link as TextLink, context as TextContext);

/** An embed stands on a line of its own. Embeds inside it are links, so that none can embed itself for ever. */
function embedRule(state: StateBlock, line: number, _end: number, silent: boolean): boolean {
  const text = state.getLines(line, line + 1, state.blkIndent, false).trim();
  const link = linkAt(text, 0);
  if (
    !link?.embed ||
    link.to < text.length ||
    (state.env as TextContext).embeds[link.id ?? 0] === undefined
  )
    return false;
  if (!silent) {
    state.push('embed', '', 0).meta = { link };
    state.line = line + 1;
  }
  return true;
}
markdown.block.ruler.before('paragraph', 'embed', embedRule, { alt: ['paragraph'] });
rules.embed = (tokens, index, _options, environment) => {
  const [link, context] = [tokens[index]?.meta?.link as TextLink, environment as TextContext];
  const inner = renderMarkdown(context.embeds[link.id ?? 0] ?? '', { ...context, embeds: {} });
  return `<div class="embed"><p class="title">${linkHtml(link, context)}</p>${inner}</div>`;
};

const CALLOUT = /^\[!(\w+)\][+-]?[ \t]*(.*)\n?/;

markdown.core.ruler.after('block', 'callouts', ({ tokens }: StateCore) => {
  for (const [index, token] of tokens.entries()) {
    const text = tokens[index + 2];
    const [mark, type = '', title] =
      (token.type === 'blockquote_open' && CALLOUT.exec(text?.content ?? '')) || [];
    if (!mark || !text) continue;
    token.attrSet('data-callout', type.toLowerCase());
    text.content = (title ? `**${title}**\n` : '') + text.content.slice(mark.length);
  }
});

rules.text = (tokens, index, _options, context) =>
  piecesOf(tokens[index]?.content ?? '')
    .map((piece) =>
      piece.type === 'dice' && !(context as TextContext).standalone
        ? `<button type="button" class="plain dice" title="Roll" data-dice="${escapeHtml(piece.formula)}">${escapeHtml(piece.source)}</button>`
        : escapeHtml(piece.source),
    )
    .join('');

/** Only the campaign's own pictures load. Any other is a link, since the app makes no requests. */
rules.image = (tokens, index, _options, context) => {
  const [source, alt] = [
    String(tokens[index]?.attrGet('src')),
    escapeHtml(tokens[index]?.content ?? ''),
  ];
  if (!source.startsWith('picture:'))
    return `<a href="${escapeHtml(source)}" target="_blank" rel="noreferrer">${alt || escapeHtml(source)}</a>`;
  const data = (context as TextContext).pictures[source.slice('picture:'.length)];
  return typeof data === 'string' ? `<img src="${escapeHtml(data)}" alt="${alt}">` : '';
};

rules.link_open = (tokens, index, options, _context, renderer) => {
  tokens[index]?.attrSet('target', '_blank');
  tokens[index]?.attrSet('rel', 'noreferrer');
  return renderer.renderToken(tokens, index, options);
};

export function renderMarkdown(text: string, context: TextContext): string {
  return markdown.render(text, { ...context });
}
