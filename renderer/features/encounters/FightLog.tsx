import type { ReactNode } from 'react';
import { FigureList } from '#renderer/ui/FigureList.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { usePagedRead } from '#renderer/ui/Pager.tsx';

const LIMIT = 50;

/** The latest line comes first. */
export function FightLog({ id }: { id: number }): ReactNode {
  const { data, pager } = usePagedRead('encounter.log', { id, limit: LIMIT });
  return (
    <Card title="Log">
      <div className="fight-log" role="log" aria-label="What happened" tabIndex={0}>
        {data?.total === 0 && <p className="muted">Nothing yet.</p>}
        {data?.lines.map(({ id: line, when, text, figures }, index, lines) => (
          <p key={line}>
            {when !== lines[index - 1]?.when && <span className="muted when">{when}</span>}
            {text} <FigureList figures={figures} />
          </p>
        ))}
      </div>
      {pager}
    </Card>
  );
}
