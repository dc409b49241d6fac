import { once } from 'es-toolkit';
import { isBlock, type QueryResult, type WrittenQuery } from '#shared/markdown/queries.ts';
import { resultOf } from '#shared/queries/result.ts';
import type { Campaign } from '#shared/queries/rows.ts';
import { Refusal } from '#shared/refusal.ts';
import { BLOCKS } from './blocks/results.ts';
import type { Reader } from '../reader.ts';
import { Pages } from './pages.ts';
import { select } from './select.ts';

/** `entryId` is the entry whose text holds the query. */
type RunQuery = (query: WrittenQuery, entryId?: number) => QueryResult;

const NOTHING: QueryResult = { markdown: '', tasks: [], problems: [] };

function campaignFrom(pages: Pages, entryId = 0): Campaign {
  return {
    budget: pages.budget,
    now: pages.now,
    forPlayers: !pages.reader.isGameMaster,
    here: pages.page(entryId)?.fields() ?? null,
    link: (target) => pages.link(target, entryId),
    follow: (link) => pages.follow(link),
    select: (source) => select(pages, source, entryId).map((page) => page.fields()),
  };
}

/** The queries that one runner is given share one budget. A query that is refused says why. */
export function queryRunner(reader: Reader): RunQuery {
  const pages = once(() => new Pages(reader));
  return (query, entryId) => {
    try {
      const result = isBlock(query.language)
        ? { ...NOTHING, ...BLOCKS[query.language](query.source, pages(), entryId) }
        : resultOf(query, campaignFrom(pages(), entryId));
      return { ...result, markdown: pages().resolved(result.markdown) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { ...NOTHING, problems: [error.message] };
    }
  };
}
