import type { Token } from 'markdown-it';
import { tokensOf } from './parser.ts';
import { spanOf } from './rules/positions.ts';
import { replaceSpans, type Span } from './spans.ts';

export const QUERY_LANGUAGES = ['dataview', 'base', 'inline'] as const;

export interface WrittenQuery {
  language: (typeof QUERY_LANGUAGES)[number];
  source: string;
  /** Of a base, the one view to show. */
  view?: string;
}

/** Quick, and never wrong when it says no. */
export const mayHoldQueries = (text: string): boolean =>
  /(?:```|~~~)\s*(?:dataview|base)\b|`\s?=/.test(text);

/** A spreadsheet's `=SUM(A1:A4)` and a quoted `==` are only code. */
const INLINE = /^=(?: +\S|this\b|\[\[|[a-z]+\()/;

/** What a `dataview` or `base` fence asks, or code such as `= this.rank`. */
export function queryOf({ type, info, content }: Token): WrittenQuery | undefined {
  if (type === 'code_inline')
    return INLINE.test(content) ? { language: 'inline', source: content.slice(1) } : undefined;
  const language = type === 'fence' && info.trim();
  return language === 'dataview' || language === 'base' ? { language, source: content } : undefined;
}

function findQueries(text: string): (WrittenQuery & Span)[] {
  if (!mayHoldQueries(text)) return [];
  return tokensOf(text, 'fence', 'code_inline').flatMap((token) => {
    const query = queryOf(token);
    return query ? { ...query, ...spanOf(token) } : [];
  });
}

/** Puts Markdown in the place of each query, inside whatever quote or list holds the query. */
export function replaceQueries(text: string, replace: (query: WrittenQuery) => string): string {
  return replaceSpans(text, findQueries(text), (query) => {
    const result = replace(query);
    if (query.language === 'inline') return result;
    const [first = ''] = text.slice(query.from, query.to).split(/[`~]/, 1);
    const margin = `\n${first.replace(/[^>\s]/g, ' ')}`;
    return first + `\n${result}\n`.replaceAll('\n', margin);
  });
}
