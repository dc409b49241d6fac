import { type ReactNode, useState } from 'react';
import { useRead } from '../core/reads.ts';
import { Card } from '../ui/layout.tsx';
import { Pager } from '../ui/Pager.tsx';
import { FigureList } from '../ui/FigureList.tsx';

const LIMIT = 50;

export function FightLog({ id }: { id: number }): ReactNode {
  const [offset, setOffset] = useState(0);
  const { data } = useRead('encounter.log', { id, offset, limit: LIMIT }, { keep: true });
  return (
    <Card
      title="What happened"
      tools={<Pager total={data?.total ?? 0} offset={offset} limit={LIMIT} onChange={setOffset} />}
    >
      <div className="fight-log" role="log" aria-label="Latest first" tabIndex={0}>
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
    </Card>
  );
}
