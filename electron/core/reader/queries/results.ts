import { once } from 'es-toolkit';
import type { WrittenQuery } from '#shared/markdown/queries.ts';
import { type Result, resultOf } from '#shared/queries/result.ts';
import type { Campaign } from '#shared/queries/rows.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Reader } from '../reader.ts';
import { Pages } from './pages.ts';
import { select } from './select.ts';

/** `hereId` is the entry whose text holds the query. */
export type RunQuery = (query: WrittenQuery, hereId?: number) => Result;

function campaignFrom(pages: Pages, hereId = 0): Campaign {
  // A link with no name leads to the entry that it stands in.
  const aim = (target: string): string =>
    target.replace(/^(?:#(?!\d+(?:$|\\?\|))[^|]*)?(?=$|\|)/, `#${hereId}`);
  return {
    budget: pages.budget,
    now: pages.now,
    here: pages.page(hereId)?.fields() ?? null,
    link: (target) => pages.link(aim(target)),
    follow: (link) => pages.follow(link),
    select: (source) => select(pages, source, aim).map((page) => page.fields()),
  };
}

/** The queries that one runner is given share one budget. A query that is refused says why. */
export function queryRunner(reader: Reader): RunQuery {
  const pages = once(() => new Pages(reader));
  return (query, hereId) => {
    try {
      const result = resultOf(query, campaignFrom(pages(), hereId));
      return { ...result, markdown: pages().resolved(result.markdown) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { markdown: '', tasks: [], problems: [error.message] };
    }
  };
}
