import type { ReactNode } from 'react';
import type { List } from '#shared/model/kinds.ts';
import type { Filter, ListRow } from '#shared/model/list.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { useRead } from '#renderer/core/reads.ts';
import { showFiltered } from '#renderer/features/lists/index.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';

interface ExcerptProps {
  list: List;
  filter: Filter;
  limit: number;
  heading?: ReactNode;
  /** Shown when nothing passes the filter. */
  otherwise?: ReactNode;
  after?(row: ListRow): ReactNode;
}

/** The first rows of a filtered list, with a way to the rest. */
export function ListPreview({
  list,
  filter,
  limit,
  heading,
  otherwise,
  after,
}: ExcerptProps): ReactNode {
  const { data } = useRead('table.page', { query: { list, filters: [filter] }, limit });
  if (!data?.total) return data && otherwise;
  return (
    <div>
      {heading}
      {data.rows.map((row) => (
        <div key={row.id} className="row" style={{ minHeight: 22 }}>
          <span className="grow clipped">
            <EntryLink entry={row} />
          </span>
          {after?.(row)}
        </div>
      ))}
      {data.total > limit && (
        <button
          type="button"
          className="plain link small"
          onClick={() => showFiltered(list, filter)}
        >
          Show all {formatNumber(data.total)}
        </button>
      )}
    </div>
  );
}
