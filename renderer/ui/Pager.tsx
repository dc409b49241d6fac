import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { type ReactNode, useEffect } from 'react';
import { formatNumber } from '#shared/text/numbers.ts';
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
