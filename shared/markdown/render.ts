import type { Token } from 'markdown-it';
import type { Pen } from './code/form.ts';
import { drawQuery } from './code/queries.ts';
import { CODE_FORMS } from './code/registry.ts';
import type { TextContext } from './context.ts';
import { callouts } from './draw/callouts.ts';
import {
  attributesOf,
  type Drawings,
  escapeHtml,
  landingAttribute,
  verbatim,
} from './draw/draw.ts';
import { withFootnotes } from './draw/footnotes.ts';
import { withSafeHtml } from './draw/html.ts';
import { links } from './draw/links.ts';
import { diceHtml, marks } from './draw/marks.ts';
import { shade } from './draw/shade.ts';
import { flatten, languageOf, markdown, ownTokens } from './parser.ts';
import { anchorKey, partsOf } from './parts.ts';
import { plainWords } from './plain.ts';
import { savedView } from './queries.ts';
import { linkOf } from './rules/links.ts';
import { findSecrets } from './secrets.ts';
import { merged } from './spans.ts';

export type { TextContext };
export { escapeHtml };

/** For a text that is drawn inside another, where a click could not tell whose task it ticks. */
const inner = (context: TextContext): TextContext => ({
  ...context,
  ticks: false,
  tasks: undefined,
});

const penFor = (context: TextContext): Pen => ({
  context,
  text: escapeHtml,
  inline: (text) => renderInline(text, context),
  blocks: (text, tasks) => renderMarkdown(text, { ...inner(context), tasks }),
  dice: (formula, label) => diceHtml(formula, label, context),
  button: (action, value, label) =>
    context.standalone
      ? label
      : `<button type="button" class="plain action" data-action="${escapeHtml(action)}" data-value="${escapeHtml(value)}">${label}</button>`,
});

const code: Drawings = {
  fence(token, context) {
    const name = languageOf(token);
    const form = CODE_FORMS.find(({ fence }) => fence?.test(name));
    const html = form?.draw(token.content, penFor(context), name);
    return html === undefined
      ? `<pre${attributesOf(token)}><code>${escapeHtml(token.content)}</code></pre>\n`
      : `<div class="block"${attributesOf(token)}>${html}</div>\n`;
  },
  code_inline({ content }, context) {
    const form = CODE_FORMS.find(({ span }) => span?.test(content));
    return form?.draw(content, penFor(context), '') ?? `<code>${escapeHtml(content)}</code>`;
  },
};

const embedded = (token: Token, { embeds }: TextContext): string | undefined =>
  embeds[linkOf(token).id ?? 0];

const embeds: Drawings = {
  embed_open: (token, context) =>
    embedded(token, context) === undefined
      ? `<p${attributesOf(token)}>`
      : `<div class="embed"${attributesOf(token)}><p class="title">`,

  // Embeds inside an embed are links, so that none can embed itself for ever.
  embed_close(token, context) {
    const text = embedded(token, context);
    if (text === undefined) return '</p>\n';
    const { id: entryId, anchor } = linkOf(token);
    const view = savedView(text, anchor);
    const html = view && drawQuery(view, penFor(context));
    const own = { ...inner(context), embeds: {}, entryId };
    return `</p>${html ?? drawTokens(tokensToDraw(text, own, anchor), own)}</div>`;
  },
};

for (const [type, html] of Object.entries({ ...links, ...callouts, ...marks, ...code, ...embeds }))
  markdown.renderer.rules[type] = (tokens, index, _options, context) =>
    html(tokens[index] as Token, context as TextContext);

/** Names each box after its task, and counts them for `withTaskTicked`. */
function labelTasks(tokens: Token[], { ticks, tasks, refs }: TextContext): void {
  const lines = tokens
    .filter(({ children }) => children?.[0]?.type === 'task')
    .map(({ children }) => children ?? []);
  for (const [index, line] of lines.entries()) {
    const words = plainWords(
      line,
      ({ id = 0, name, label }) => label ?? name ?? refs[id]?.name ?? '',
    );
    line[0]?.attrSet('aria-label', words.trim() || 'Task');
    if (ticks) line[0]?.attrSet('data-tick', String(index));
    const place = tasks?.[index];
    if (place) line[0]?.attrSet('data-tick', `${place.entryId}:${place.line}`);
  }
}

/** The tokens as they are drawn. With an anchor, only those of that part, if there is one. Its secrets are those of the whole text. */
export function tokensToDraw(
  text: string,
  context: TextContext,
  anchor?: string,
  read = ownTokens,
): Token[] {
  // First, so that one parse serves both.
  const hidden = merged(findSecrets(text));
  const all = read(text);
  const parts = partsOf(all, (id) => context.refs[id]?.name);
  for (const { key, start } of parts) all[start]?.attrSet(landingAttribute(context), key);
  labelTasks(all, context);
  const part = anchor && parts.find(({ key }) => key === anchorKey(anchor));
  if (anchor && !part)
    return [verbatim('<p class="missing">There is no such heading or block.</p>')];
  const shown = part ? all.slice(part.start, part.end) : all;
  const types = new Set(flatten(all).map(({ type }) => type));
  const noted = types.has('footnote_open') || types.has('note_open');
  const cited = noted ? withFootnotes(shown, all, context) : shown;
  const tokens = types.has('html') ? withSafeHtml(cited) : cited;
  if (hidden.length > 0) shade(tokens, hidden);
  return shown[0]?.tag === 'li' && part ? [verbatim('<ul>'), ...tokens, verbatim('</ul>')] : tokens;
}

export const drawTokens = (tokens: Token[], context: TextContext): string =>
  markdown.renderer.render(tokens, markdown.options, context);

/** Words within a line, with no block around them. */
export function renderInline(text: string, outer: TextContext): string {
  const context = inner(outer);
  const tokens = tokensToDraw(text, context, undefined, () => markdown.parseInline(text, {}));
  return drawTokens(tokens, context);
}

export const renderMarkdown = (text: string, context: TextContext): string =>
  drawTokens(tokensToDraw(text, context), context);
