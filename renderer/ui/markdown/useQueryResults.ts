import { mapValues } from 'es-toolkit';
import { useMemo } from 'react';
import type { TextContext } from '#shared/markdown/context.ts';
import { findQueries, type QueryResult, resultKey, savedView } from '#shared/markdown/queries.ts';
import { useRead } from '#renderer/core/reads.ts';
import { useTextContext } from './useTextContext.ts';

const NONE = {};
const AWAITED: QueryResult = { markdown: '', tasks: [], problems: [] };

/** What the queries of a text find, and those of the texts that it embeds. */
function useQueryResults(
  text: string,
  entryId: number | undefined,
  embeds: TextContext['embeds'] = NONE,
): NonNullable<TextContext['results']> {
  const queries = useMemo(() => {
    const embedded = Object.entries(embeds).flatMap(([id, body]) =>
      savedView(body)
        ? []
        : findQueries(body).map(({ query }) => ({ ...query, entryId: Number(id) })),
    );
    const own = findQueries(text, (id) => embeds[id]).map(({ query }) => ({ ...query, entryId }));
    return [...own, ...embedded];
  }, [text, entryId, embeds]);
  const { data } = useRead('query.run', { queries }, { enabled: queries.length > 0 });
  return useMemo(() => {
    const keys = queries.map((query) => resultKey(query, query.entryId));
    return Object.fromEntries(keys.map((key, index) => [key, data?.[index] ?? AWAITED]));
  }, [queries, data]);
}

/** `useTextContext`, with the results of the queries and the names and pictures that those point to. */
export function useContextWithResults(text: string, entryId?: number): TextContext | undefined {
  const context = useTextContext(text);
  const results = useQueryResults(text, entryId, context?.embeds);
  const found = useTextContext(
    Object.values(results)
      .map(({ markdown }) => markdown)
      .join('\n\n'),
  );
  return useMemo(
    () =>
      context && {
        ...context,
        entryId,
        results: found ? results : mapValues(results, () => AWAITED),
        refs: { ...found?.refs, ...context.refs },
        pictures: { ...found?.pictures, ...context.pictures },
      },
    [context, entryId, results, found],
  );
}
