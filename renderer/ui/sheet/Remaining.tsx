import type { ReactNode } from 'react';
import { formatSpan } from '#shared/text/spans.ts';
import { useNow } from '#renderer/core/reads.ts';
import type { SheetEditor } from './useSheet.ts';
import { type RowColumn, Rows } from './Rows.tsx';

export function Remaining({ until }: { until: number }): ReactNode {
  const now = useNow();
  return until > now ? formatSpan(until - now) : 'Over';
}

interface Props<Row> {
  title: string;
  noun: string;
  list: SheetEditor<Record<string, Row>>;
  columns: RowColumn<Row>[];
  /** Left out, an empty list is not shown. */
  empty?: string;
}

/** Rows that the clock takes away when their time is up. */
export function Lasting<Row extends { until: number; order: number }>({
  columns,
  empty,
  ...rest
}: Props<Row>): ReactNode {
  if (empty === undefined && Object.keys(rest.list.data).length === 0) return null;
  const left = { label: 'Time left', cell: ({ until }: Row) => <Remaining until={until} /> };
  return <Rows {...rest} empty={empty ?? ''} columns={[...columns, left]} />;
}
