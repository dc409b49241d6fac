import MarkdownIt, { type Token } from 'markdown-it';
import mark from 'markdown-it-mark';
import { addresses } from './rules/addresses.ts';
import { blockIds } from './rules/blockIds.ts';
import { callouts } from './rules/callouts.ts';
import { comments } from './rules/comments.ts';
import { dice } from './rules/dice.ts';
import { fields } from './rules/fields.ts';
import { footnotes } from './rules/footnotes.ts';
import { html } from './rules/html.ts';
import { links } from './rules/links.ts';
import { maths } from './rules/maths.ts';
import { positions } from './rules/positions.ts';
import { headlessTables } from './rules/tables.ts';
import { tags } from './rules/tags.ts';
import { tasks } from './rules/tasks.ts';
import { templates } from './rules/templates.ts';

/** The one parser of users' text. A link's definition stays a token. */
export const markdown = new MarkdownIt({ html: false, breaks: true })
  .disable('strip_references')
  .use(links)
  .use(footnotes)
  .use(comments)
  .use(templates)
  .use(html)
  .use(mark)
  .use(maths)
  .use(blockIds)
  .use(tags)
  .use(fields)
  .use(headlessTables)
  .use(addresses)
  .use(dice)
  .use(positions)
  .use(callouts)
  .use(tasks);

export const parse = (text: string): Token[] => markdown.parse(text, {});

/** Blocks and what is in them, in the order of the text. */
export const flatten = (tokens: Token[]): Token[] =>
  tokens.flatMap((token) => (token.type === 'inline' ? [token, ...(token.children ?? [])] : token));

export const tokensOf = (text: string, ...types: string[]): Token[] =>
  flatten(parse(text)).filter(({ type }) => types.includes(type));
