// Other programs' scripts are never run. They can name anything, so they are hidden from players.
import type { Token } from 'markdown-it';
import { languageOf } from './parser.ts';
import { spanOf } from './rules/positions.ts';
import { type Span, spansMatching } from './spans.ts';

export const PROGRAM_FENCE =
  /^(?:dataviewjs|datacore(?:[jt]sx?)?|js-engine|meta-bind-js-view|templater)$/;
/** These hold a plugin's settings, such as the folders that it searches, or a diagram's source. */
export const PLUGIN_FENCE =
  /^(?:meta-bind(?:-button|-embed)?|button|custom-frames|tasks|tracker|chart|query|mermaid)$/;
export const INLINE_PROGRAM = /^(?:\$=|<%)/;
/** It names what waits for the party. */
export const INLINE_ENCOUNTER = /^encounter:/;

/** Templater reads the raw text, code and all. A script that is left open runs to the end. */
function templates(text: string): Span[] {
  const lastEnd = text.lastIndexOf('%>');
  const closed = lastEnd < 0 ? [] : spansMatching(text.slice(0, lastEnd + 2), /<%[^]*?(?:%>|$)/g);
  const open = spansMatching(text, /<%[*+_-]|<% ?tp\./g).find(({ from }) => from > lastEnd);
  return open ? [...closed, { from: open.from, to: text.length }] : closed;
}

function isProgram(token: Token): boolean {
  const { type, content } = token;
  if (type === 'fence')
    return [PROGRAM_FENCE, PLUGIN_FENCE].some((fence) => fence.test(languageOf(token)));
  return type === 'code_inline' && (INLINE_PROGRAM.test(content) || INLINE_ENCOUNTER.test(content));
}

export const findPrograms = (text: string, tokens: Token[]): Span[] => [
  ...templates(text),
  ...tokens.filter(isProgram).map(spanOf),
];
