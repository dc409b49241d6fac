import {
  INLINE_QUERY,
  isBlock,
  QUERY_FENCE,
  queryIn,
  resultKey,
  type WrittenQuery,
} from '../queries.ts';
import { folded } from './folded.ts';
import type { CodeForm, Pen } from './form.ts';

/** Only the game master's screens draw a query. Every other reader gets a text with the results in it. */
export function drawQuery(query: WrittenQuery, pen: Pen): string | undefined {
  const { context } = pen;
  const result = context.results?.[resultKey(query, context.entryId)];
  if (!result) return undefined;
  const tag = query.language === 'inline' ? 'span' : 'div';
  const problems = result.problems.map(
    (problem) => `<${tag} class="problem">${pen.text(problem)}</${tag}>`,
  );
  const found =
    tag === 'span' ? pen.inline(result.markdown) : pen.blocks(result.markdown, result.tasks);
  const isUnread = isBlock(query.language) && !result.markdown && problems.length > 0;
  const source = isUnread ? folded('The block as it is written', query.source, pen) : '';
  return `<${tag} class="live">${found}${problems.join('')}${source}</${tag}>`;
}

export const queries: CodeForm = {
  fence: QUERY_FENCE,
  span: INLINE_QUERY,
  draw: (code, pen, name) => drawQuery(queryIn(code, name), pen),
};
