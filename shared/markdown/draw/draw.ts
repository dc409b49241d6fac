import MarkdownIt, { type Token } from 'markdown-it';
import type { TextContext } from '../context.ts';
import { markdown } from '../parser.ts';

/** How each type of token is drawn. */
export type Drawings = Record<string, (token: Token, context: TextContext) => string>;

export const { escapeHtml } = markdown.utils;
export const attributesOf = (token: Token): string => markdown.renderer.renderAttrs(token);

/** A token that is drawn as this very HTML. */
export const verbatim = (content: string, nesting: Token['nesting'] = 0): Token =>
  Object.assign(new MarkdownIt.Token('html_inline', '', nesting), { content });

/** Where links land. The app shows many texts on one page, and keeps the address's hash for its routes. */
export const landingAttribute = ({ standalone }: TextContext): string =>
  standalone ? 'id' : 'data-landing';

/** Opens a link to a place in the same text. */
export const jumpTag = (key: string, { standalone }: TextContext): string =>
  standalone ? `<a href="#${escapeHtml(key)}">` : `<a href="#" data-spot="${escapeHtml(key)}">`;
