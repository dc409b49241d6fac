import MarkdownIt, { type Token } from 'markdown-it';
import mark from 'markdown-it-mark';
import { addresses } from './rules/addresses.ts';
import { blockIds } from './rules/blockIds.ts';
import { byteOrderMarks } from './rules/byteOrderMarks.ts';
import { callouts } from './rules/callouts.ts';
import { comments } from './rules/comments.ts';
import { dice } from './rules/dice.ts';
import { emphasis } from './rules/emphasis.ts';
import { fields } from './rules/fields.ts';
import { footnotes } from './rules/footnotes.ts';
import { html } from './rules/html.ts';
import { links } from './rules/links.ts';
import { maths } from './rules/maths.ts';
import { narrow } from './rules/narrow.ts';
import { positions } from './rules/positions.ts';
import { quotes } from './rules/quotes.ts';
import { headlessTables } from './rules/tables.ts';
import { tags } from './rules/tags.ts';
import { tasks } from './rules/tasks.ts';
import { templates } from './rules/templates.ts';

/** The one parser of users' text. A link's definition stays a token. */
export const markdown = new MarkdownIt({ html: false, breaks: true })
  .disable('strip_references')
  .use(byteOrderMarks)
  .use(quotes)
  .use(links)
  .use(footnotes)
  .use(comments)
  .use(templates)
  .use(html)
  .use(emphasis)
  .use(mark)
  .use(maths)
  .use(blockIds)
  .use(tags)
  .use(fields)
  .use(headlessTables)
  .use(addresses)
  .use(dice)
  .use(positions)
  .use(narrow)
  .use(callouts)
  .use(tasks);

export const parse = (text: string): Token[] => markdown.parse(text, {});

/** For one who seeks only what cannot be written without these marks. */
export const parseWithin = (text: string, within: RegExp): Token[] =>
  markdown.parse(text, { within });

/** Blocks and what is in them, in the order of the text. */
export function flatten(tokens: Token[]): Token[] {
  const all = [];
  for (const token of tokens) {
    all.push(token);
    if (token.type === 'inline') for (const child of token.children ?? []) all.push(child);
  }
  return all;
}

const WORTH_KEEPING = 200;
const NOTHING_KEPT = { text: '', tokens: [] as Token[] };
let last = NOTHING_KEPT;

/** For reading only. A note is asked for its links, then its words, so the last one's tokens are kept. */
export function sharedTokens(text: string): Token[] {
  if (text.length < WORTH_KEEPING) return parse(text);
  if (text !== last.text) last = { text, tokens: parse(text) };
  return last.tokens;
}

/** For changing. If they were kept, they no longer are. */
export function ownTokens(text: string): Token[] {
  const tokens = sharedTokens(text);
  if (tokens === last.tokens) last = NOTHING_KEPT;
  return tokens;
}

export const tokensOf = (text: string, ...types: string[]): Token[] =>
  flatten(sharedTokens(text)).filter(({ type }) => types.includes(type));

/** The first word after a fence's backticks, in lower case. */
export const languageOf = ({ info }: Token): string =>
  info.trim().toLowerCase().split(/\s/)[0] ?? '';
