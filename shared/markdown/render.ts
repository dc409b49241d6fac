import MarkdownIt, { type Token } from 'markdown-it';
import type { Pen } from './code/form.ts';
import { drawQuery } from './code/queries.ts';
import { CODE_FORMS } from './code/registry.ts';
import type { TextContext } from './context.ts';
import type { TextLink } from './linkSyntax.ts';
import { markdown, parse } from './parser.ts';
import { savedView } from './queries.ts';
import { fieldOf } from './rules/fields.ts';
import { linkOf } from './rules/links.ts';
import { spanOf } from './rules/positions.ts';
import { findSecrets } from './secrets.ts';
import { covers, merged, type Span } from './spans.ts';

export type { TextContext };

export const { escapeHtml } = markdown.utils;
const { renderer } = markdown;

/** Says how one type of token is drawn. */
function draw(type: string, html: (token: Token, context: TextContext) => string): void {
  renderer.rules[type] = (tokens, index, _options, context) =>
    html(tokens[index] as Token, context as TextContext);
}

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

draw('entry_link', (token, context) => linkHtml(linkOf(token), context));

const embedded = (token: Token, { embeds }: TextContext): string | undefined =>
  embeds[linkOf(token).id ?? 0];

draw('embed_open', (token, context) =>
  embedded(token, context) === undefined
    ? `<p${renderer.renderAttrs(token)}>`
    : `<div class="embed"${renderer.renderAttrs(token)}><p class="title">`,
);
// Embeds inside an embed are links, so that none can embed itself for ever.
draw('embed_close', (token, context) => {
  const text = embedded(token, context);
  if (text === undefined) return '</p>\n';
  const { id: entryId, anchor } = linkOf(token);
  const view = savedView(text, anchor);
  const html = view && drawQuery(view, penFor(context));
  return `</p>${html ?? renderMarkdown(text, { ...context, embeds: {}, entryId })}</div>`;
});

draw('dice', ({ content, info }, { standalone }) =>
  standalone
    ? escapeHtml(content)
    : `<button type="button" class="plain dice" title="Roll" data-dice="${escapeHtml(info)}">${escapeHtml(content)}</button>`,
);

for (const type of ['tag', 'foreign', 'comment_mark', 'citation'])
  draw(type, ({ content }) => escapeHtml(content));

draw('field_mark', ({ info }) => info);
// Round brackets show the value alone.
draw('field_open', (token) =>
  token.markup.startsWith('[')
    ? `<span class="inline-field"><span class="key">${escapeHtml(fieldOf(token)?.key ?? '')}</span> `
    : '<span>',
);

draw(
  'footnote_open',
  (token) => `<div class="footnote"${renderer.renderAttrs(token)}>[${escapeHtml(token.info)}]: `,
);

// Only the campaign's own pictures load. Any other is a link, since the app makes no requests.
draw('image', (token, { pictures }) => {
  const [source, alt] = [String(token.attrGet('src')), escapeHtml(token.content)];
  if (!source.startsWith('picture:'))
    return `<a href="${escapeHtml(source)}" target="_blank" rel="noreferrer">${alt || escapeHtml(source)}</a>`;
  const data = pictures[source.slice('picture:'.length)];
  return typeof data === 'string' ? `<img src="${escapeHtml(data)}" alt="${alt}">` : '';
});

draw('link_open', (token) => `<a${renderer.renderAttrs(token)} target="_blank" rel="noreferrer">`);

const penFor = (context: TextContext): Pen => ({
  context,
  text: escapeHtml,
  inline: (text) => drawTokens(text, markdown.parseInline(text, {}), context),
  blocks: (text) => renderMarkdown(text, context),
  button: (action, value, label) =>
    context.standalone
      ? label
      : `<button type="button" class="plain action" data-action="${escapeHtml(action)}" data-value="${escapeHtml(value)}">${label}</button>`,
});

draw('fence', (token, context) => {
  const [name = ''] = token.info.trim().toLowerCase().split(/\s/);
  const form = CODE_FORMS.find(({ fence }) => fence?.test(name));
  const html = form?.draw(token.content, penFor(context), name);
  return html === undefined
    ? `<pre${renderer.renderAttrs(token)}><code>${escapeHtml(token.content)}</code></pre>\n`
    : `<div class="block"${renderer.renderAttrs(token)}>${html}</div>\n`;
});

draw('code_inline', ({ content }, context) => {
  const form = CODE_FORMS.find(({ span }) => span?.test(content));
  return form?.draw(content, penFor(context), '') ?? `<code>${escapeHtml(content)}</code>`;
});

const SHADED_WHOLE = new Set([
  'blockquote_open',
  'footnote_open',
  'embed_open',
  'fence',
  'code_block',
]);

function inlineHtml(children: Token[], hidden: Span[], context: TextContext): string {
  let [html, shaded] = ['', false];
  for (const token of children) {
    const secret = token.nesting === 0 && covers(hidden, spanOf(token));
    if (secret !== shaded)
      html += secret ? '<span class="comment" data-secret title="Hidden from players">' : '</span>';
    shaded = secret;
    html += renderer.renderInline([token], markdown.options, context);
  }
  return shaded ? `${html}</span>` : html;
}

/** Gives `data-secret` to all that players never see: to a block that is hidden whole, or else to the words. */
function shade(tokens: Token[], hidden: Span[], context: TextContext): void {
  let shadedTo = 0;
  for (const token of tokens) {
    const span = spanOf(token);
    if (SHADED_WHOLE.has(token.type) && covers(hidden, span)) {
      token.attrSet('data-secret', '');
      shadedTo = Math.max(shadedTo, span.to);
    } else if (token.children?.some((child) => spanOf(child).from >= shadedTo)) {
      const content = inlineHtml(token.children, hidden, context);
      token.children = [Object.assign(new MarkdownIt.Token('html_inline', '', 0), { content })];
    }
  }
}

function drawTokens(text: string, tokens: Token[], context: TextContext): string {
  const hidden = merged(findSecrets(text));
  if (hidden.length > 0) shade(tokens, hidden, context);
  return renderer.render(tokens, markdown.options, context);
}

export const renderMarkdown = (text: string, context: TextContext): string =>
  drawTokens(text, parse(text), context);
