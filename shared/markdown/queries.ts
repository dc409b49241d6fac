import type { Token } from 'markdown-it';
import { metaBindExpression } from './metaBind.ts';
import { languageOf, tokensOf } from './parser.ts';
import { linkOf } from './rules/links.ts';
import { spanOf } from './rules/positions.ts';
import { replaceSpans, type Span } from './spans.ts';

/** The plugins' blocks that read the campaign, and so are run as queries are. */
const BLOCK_LANGUAGES = ['statblock', 'encounter', 'leaflet'] as const;
export type BlockLanguage = (typeof BLOCK_LANGUAGES)[number];
export const QUERY_LANGUAGES = ['dataview', 'base', 'inline', ...BLOCK_LANGUAGES] as const;

export const isBlock = (language: string): language is BlockLanguage =>
  BLOCK_LANGUAGES.some((block) => block === language);

export interface WrittenQuery {
  language: (typeof QUERY_LANGUAGES)[number];
  source: string;
  /** Of a base, the one view to show. */
  view?: string;
}

/** Where a task stands in the text of its entry. Lines count from 0. */
export interface TaskPlace {
  entryId: number;
  line: number;
}

export interface QueryResult {
  markdown: string;
  /** One for each box in the Markdown, in order. */
  tasks: TaskPlace[];
  /** What the game master should know of it, such as rows that were left out. */
  problems: string[];
}

/** Gives the text of an entry, if the reader may have it. */
type BodyOf = (id: number) => string | undefined;

export const QUERY_FENCE = /^(?:dataview|base|statblock|encounter|encounter-table|leaflet)$/;
/** A spreadsheet's `=SUM(A1:A4)` and a quoted `==` are only code. */
export const INLINE_QUERY =
  /^=(?: +\S|this\b|\[\[|[a-z]+\()|^INPUT\[.*:[\w-]+\]$|^VIEW\[(?:\\.|[^\]\\])*\{/;
const ONLY_A_BASE = /^(`{3,20})base\n([^]*)\1$/;

/** Quick, and never wrong when it says no. */
export const mayHoldQueries = (text: string): boolean =>
  /(?:```|~~~)\s*(?:dataview|base|statblock|encounter|leaflet)\b|`\s?(?:=|INPUT\[|VIEW\[)|!\[\[#/i.test(
    text,
  );

export const resultKey = ({ language, source, view }: WrittenQuery, entryId?: number): string =>
  JSON.stringify([entryId, language, source, view]);

/** An entry that holds only a base is a saved view. Embedded, it runs as a query of the text around it. */
export function savedView(body: string | undefined, view?: string): WrittenQuery | undefined {
  const [, fence = '', source] = ONLY_A_BASE.exec(body?.trim() ?? '') ?? [];
  return source === undefined || source.includes(fence)
    ? undefined
    : { language: 'base', source, view };
}

/** `fence` is the name of the fence, or empty for a code span. */
export const queryIn = (code: string, fence: string): WrittenQuery =>
  fence
    ? {
        language: QUERY_LANGUAGES.find((name) => fence.startsWith(name)) ?? 'dataview',
        source: code,
      }
    : {
        language: 'inline',
        source: code.startsWith('=') ? code.slice(1) : metaBindExpression(code),
      };

function queryOf(token: Token, bodyOf?: BodyOf): WrittenQuery | undefined {
  const { type, content } = token;
  if (type === 'embed_open') {
    const { id = 0, anchor } = linkOf(token);
    return savedView(bodyOf?.(id), anchor);
  }
  const fence = languageOf(token);
  const isQuery = type === 'fence' ? QUERY_FENCE.test(fence) : INLINE_QUERY.test(content);
  return isQuery ? queryIn(content, fence) : undefined;
}

/** The fences of queries and blocks, code such as `= this.rank`, and with `bodyOf` the embeds of saved views. */
export function findQueries(text: string, bodyOf?: BodyOf): (Span & { query: WrittenQuery })[] {
  if (!mayHoldQueries(text)) return [];
  return tokensOf(text, 'fence', 'code_inline', 'embed_open').flatMap((token) => {
    const query = queryOf(token, bodyOf);
    return query ? { query, ...spanOf(token) } : [];
  });
}

/** Puts Markdown in the place of each query, inside whatever quote or list holds the query. */
export function replaceQueries(
  text: string,
  replace: (query: WrittenQuery) => string,
  bodyOf?: BodyOf,
): string {
  return replaceSpans(text, findQueries(text, bodyOf), ({ query, from, to }) => {
    const result = replace(query);
    if (query.language === 'inline') return result.replace(/\\?\|/g, '\\|');
    const [first = ''] = text.slice(from, to).split(/[`~!]/, 1);
    const margin = `\n${first.replace(/[^>\s]/g, ' ')}`;
    return first + `\n${result}\n`.replaceAll('\n', margin);
  });
}
