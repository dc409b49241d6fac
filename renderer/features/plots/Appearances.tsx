// Most entries are in no game session, so these cards show only when they have something to list.
import type { ReactNode } from 'react';
import type { EntryHead } from '#shared/model/entry.ts';
import { SESSION_STATUSES } from '#shared/features/plots/model.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { usePagedRead } from '#renderer/ui/Pager.tsx';
import { Prose } from '#renderer/ui/markdown/Prose.tsx';
import { RevealButton } from './lineControls.tsx';
import { RealDay } from './RealDay.tsx';

const limit = 8;

export function SessionsCasting({ entry: { id } }: { entry: EntryHead }): ReactNode {
  const { data, pager } = usePagedRead('cast.sessions', { id, limit });
  if (!data?.total) return null;
  return (
    <Card title="In the cast of">
      <ul className="bare stack tight plot-list">
        {data.sessions.map((session) => (
          <li key={session.id}>
            <EntryLink entry={session} />
            <div className="muted small">
              {SESSION_STATUSES[session.status]} · <RealDay date={session.date} />
            </div>
          </li>
        ))}
      </ul>
      {pager}
    </Card>
  );
}

export function CluesAbout({ entry: { id } }: { entry: EntryHead }): ReactNode {
  const { data, pager } = usePagedRead('clue.about', { id, limit });
  if (!data?.total) return null;
  return (
    <Card title="Clues about this">
      <ul className="bare stack plot-list">
        {data.clues.map((clue) => (
          <li key={clue.id}>
            <Prose text={clue.text} />
            <div className="row small">
              <span className="grow clipped">
                <EntryLink entry={clue.session} />
              </span>
              <RevealButton line={clue} />
            </div>
          </li>
        ))}
      </ul>
      {pager}
    </Card>
  );
}
