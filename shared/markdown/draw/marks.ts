import type { Token } from 'markdown-it';
import type { TextContext } from '../context.ts';
import { fieldOf } from '../rules/fields.ts';
import { attributesOf, type Drawings, escapeHtml } from './draw.ts';

const asTyped = ({ content }: Token): string => escapeHtml(content);

function maths(token: Token, { typeset }: TextContext): string {
  const display = token.type === 'maths_display';
  const html = typeset?.(token.info, display) ?? `<code>${escapeHtml(token.info)}</code>`;
  return `<span class="maths${display ? ' display' : ''}"${attributesOf(token)}>${html}</span>`;
}

export const diceHtml = (formula: string, label: string, { standalone }: TextContext): string =>
  standalone
    ? escapeHtml(label)
    : `<button type="button" class="plain dice" title="Roll" data-dice="${escapeHtml(formula)}">${escapeHtml(label)}</button>`;

export const marks: Drawings = {
  comment_mark: asTyped,
  citation: asTyped,
  block_id: () => '',
  html_program: () => '',
  maths,
  maths_display: maths,
  tag: (token) => `<span class="tag">${asTyped(token)}</span>`,

  dice: ({ info, content }, context) => diceHtml(info, content, context),

  task: (token) =>
    `<input type="checkbox" class="task"${attributesOf(token)}${token.info === ' ' ? '' : ' checked'}${token.attrGet('data-tick') === null ? ' disabled' : ''}>`,

  field_mark: ({ info }) => info,
  // Round brackets show the value alone.
  field_open: (token) =>
    token.markup.startsWith('[')
      ? `<span class="inline-field"><span class="key">${escapeHtml(fieldOf(token)?.key ?? '')}</span> `
      : '<span>',
};
