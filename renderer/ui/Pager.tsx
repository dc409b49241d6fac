import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { CommandName, Input, Output } from '#shared/contract/index.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { useRead } from '#renderer/core/reads.ts';
import { IconButton } from './IconButton.tsx';

interface Props {
  total: number;
  offset: number;
  limit: number;
  onChange(offset: number): void;
}

export function Pager({ total, offset, limit, onChange }: Props): ReactNode {
  const pastTheEnd = offset > 0 && offset >= total;
  useEffect(() => {
    if (pastTheEnd) onChange(0);
  }, [pastTheEnd, onChange]);
  if (total <= limit) return null;
  return (
    <div className="row muted small">
      <IconButton
        label="Previous page"
        icon={IconChevronLeft}
        disabled={offset === 0}
        onClick={() => onChange(offset - limit)}
      />
      {formatNumber(offset + 1)} to {formatNumber(Math.min(total, offset + limit))} of{' '}
      {formatNumber(total)}
      <IconButton
        label="Next page"
        icon={IconChevronRight}
        disabled={offset + limit >= total}
        onClick={() => onChange(offset + limit)}
      />
    </div>
  );
}

type PagedCommand = {
  [Name in CommandName]: Output<Name> extends { total: number } ? Name : never;
}[CommandName];

/** Reads one page of a command's answer, and gives the control that turns the pages. */
export function usePagedRead<Name extends PagedCommand>(
  command: Name,
  input: Input<Name> & { limit: number },
): { data: Output<Name> | undefined; pager: ReactNode } {
  const [offset, setOffset] = useState(0);
  const { data } = useRead(command, { ...input, offset }, { keep: true });
  const total = (data as { total: number } | undefined)?.total ?? 0;
  return {
    data,
    pager: <Pager total={total} offset={offset} limit={input.limit} onChange={setOffset} />,
  };
}
