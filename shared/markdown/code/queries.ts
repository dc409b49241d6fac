import { INLINE_QUERY, QUERY_FENCE, queryIn, resultKey, type WrittenQuery } from '../queries.ts';
import type { CodeForm, Pen } from './form.ts';

/** Only the game master's screens draw a query. Every other reader gets a text with the results in it. */
export function drawQuery(query: WrittenQuery, { context, ...pen }: Pen): string | undefined {
  const result = context.results?.[resultKey(query, context.entryId)];
  if (!result) return undefined;
  const tag = query.language === 'inline' ? 'span' : 'div';
  const problems = result.problems.map(
    (problem) => `<${tag} class="problem">${pen.text(problem)}</${tag}>`,
  );
  const found =
    tag === 'span' ? pen.inline(result.markdown) : pen.blocks(result.markdown, result.tasks);
  return `<${tag} class="live">${found}${problems.join('')}</${tag}>`;
}

export const queries: CodeForm = {
  fence: QUERY_FENCE,
  span: INLINE_QUERY,
  draw: (code, pen, name) => drawQuery(queryIn(code, name), pen),
};
