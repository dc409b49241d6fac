import { useDidUpdate } from '@mantine/hooks';
import { useQueries } from '@tanstack/react-query';
import { useVirtualizer } from '@tanstack/react-virtual';
import { range } from 'es-toolkit';
import { type RefObject, useRef } from 'react';
import type { ListPage, ListQuery, ListRow } from '#shared/model/list.ts';
import { readOptions, useRead } from '#renderer/core/reads.ts';
import { type RowKeys, useRowKeys } from './useRowKeys.ts';

const PAGE_SIZE = 60;
const OVERSCAN_PIXELS = 100;

export interface Rows extends RowKeys {
  scroller: RefObject<HTMLDivElement | null>;
  total: number | undefined;
  /** The rows are still those of the query before. */
  stale: boolean;
  height: number;
  scrollTo(index: number): void;
  /** `row` is undefined while its page is on the way. */
  visible: { index: number; start: number; row?: ListRow; names: ListPage['names'] }[];
}

/**
 * A list of any length, of which only the pages in view are fetched and only the rows in view drawn.
 * `across` of them stand side by side on a line.
 */
export function useRows(query: ListQuery, columns: string[], rowHeight: number, across = 1): Rows {
  const scroller = useRef<HTMLDivElement>(null);
  const pageInput = (
    page: number,
  ): { query: ListQuery; columns: string[]; offset: number; limit: number } => ({
    query,
    columns,
    offset: page * PAGE_SIZE,
    limit: PAGE_SIZE,
  });
  const { data: first, isPlaceholderData: stale } = useRead('table.page', pageInput(0), {
    keep: true,
  });
  const total = first?.total ?? 0;
  const virtualizer = useVirtualizer({
    count: Math.ceil(total / across),
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: Math.ceil(OVERSCAN_PIXELS / rowHeight),
  });
  useDidUpdate(() => virtualizer.measure(), [rowHeight]);
  const items = virtualizer
    .getVirtualItems()
    .flatMap(({ index: line, start }) =>
      range(line * across, Math.min(total, (line + 1) * across)).map((index) => ({ index, start })),
    );
  const pageOf = (item: { index: number } | undefined): number =>
    Math.floor((item?.index ?? 0) / PAGE_SIZE);
  // One page further than is in view, so that scrolling on finds it ready.
  const wanted =
    pageOf(items.at(-1)) === 0
      ? []
      : range(Math.max(1, pageOf(items[0])), pageOf(items.at(-1)) + 2);
  const pages = useQueries({
    queries: wanted.map((page) => readOptions('table.page', pageInput(page))),
  });

  return {
    ...useRowKeys(virtualizer, across, total),
    scroller,
    total: first?.total,
    stale,
    scrollTo: (index) => virtualizer.scrollToIndex(Math.floor(index / across), { align: 'center' }),
    height: virtualizer.getTotalSize(),
    visible: items.map((item) => {
      const page = pageOf(item) === 0 ? first : pages[wanted.indexOf(pageOf(item))]?.data;
      return { ...item, row: page?.rows[item.index % PAGE_SIZE], names: page?.names ?? {} };
    }),
  };
}
