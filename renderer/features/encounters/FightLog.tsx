import type { ReactNode } from 'react';

import { usePagedRead } from '#renderer/ui/Pager.tsx';
import { FigureList } from '#renderer/ui/FigureList.tsx';

const LIMIT = 50;

/** The latest line is at the bottom, where the box stays scrolled. */
export function FightLog({ id }: { id: number }): ReactNode {
  const { data, pager } = usePagedRead('encounter.log', { id, limit: LIMIT });
  return (
    <>
      <div className="fight-log" role="log" aria-label="What happened" tabIndex={0}>
        {data?.total === 0 && <p className="muted">Nothing yet.</p>}
        {data?.lines.map(({ id: line, when, text, figures }) => (
          <p key={line}>
            <span className="muted small">{when}</span>
            <span>
              {text} <FigureList figures={figures} />
            </span>
          </p>
        ))}
      </div>
      {pager}
    </>
  );
}
