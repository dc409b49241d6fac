import MarkdownIt, { type Token } from 'markdown-it';
import { callouts } from './rules/callouts.ts';
import { comments } from './rules/comments.ts';
import { dice } from './rules/dice.ts';
import { fields } from './rules/fields.ts';
import { footnotes } from './rules/footnotes.ts';
import { foreign } from './rules/foreign.ts';
import { links } from './rules/links.ts';
import { positions } from './rules/positions.ts';
import { tags } from './rules/tags.ts';

/** The one parser of users' text. HTML in a note stays text, and a link's definition stays a token. */
export const markdown = new MarkdownIt({ html: false, breaks: true })
  .disable('strip_references')
  .use(links)
  .use(footnotes)
  .use(comments)
  .use(foreign)
  .use(tags)
  .use(fields)
  .use(dice)
  .use(positions)
  .use(callouts);

export const parse = (text: string): Token[] => markdown.parse(text, {});

/** Blocks and what is in them, in the order of the text. */
export const flatten = (tokens: Token[]): Token[] =>
  tokens.flatMap((token) => (token.type === 'inline' ? [token, ...(token.children ?? [])] : token));

export const tokensOf = (text: string, ...types: string[]): Token[] =>
  flatten(parse(text)).filter(({ type }) => types.includes(type));
