import { IconSquare, IconSquareCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { PlayerClue } from '#shared/features/plots/commands.ts';
import { QUEST_STATUSES } from '#shared/features/plots/model.ts';
import { useRead } from '#renderer/core/reads.ts';
import { PlayerLink, PlayerProse } from '#renderer/features/players/index.ts';
import { Card, Empty } from '#renderer/ui/layout.tsx';
import { usePagedRead } from '#renderer/ui/Pager.tsx';
import { ClockFace } from './Clock.tsx';
import { RealDay } from './RealDay.tsx';

const limit = 50;

/** `here` is the entry whose page this is, which needs no link. */
function ClueList({ clues, here }: { clues: PlayerClue[]; here?: number }): ReactNode {
  return (
    <ul className="bare stack">
      {clues.map(({ text, about, session }, index) => (
        <li key={index}>
          <PlayerProse text={text} />
          <div className="row wrap muted small">
            {about && about.id !== here && (
              <span>
                About <PlayerLink entry={about} />
              </span>
            )}
            {session && session.id !== here && (
              <span>
                Found in <PlayerLink entry={session} />
              </span>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}

function useKnownClues(aboutId?: number): { total?: number; list: ReactNode } {
  const { data, pager } = usePagedRead('players.clues', { aboutId, limit });
  return {
    total: data?.total,
    list: data && (
      <>
        <ClueList clues={data.clues} here={aboutId} />
        {pager}
      </>
    ),
  };
}

export function CluesScreen(): ReactNode {
  const { total, list } = useKnownClues();
  return (
    <div className="screen">
      <h1>Clues</h1>
      {total === 0 && <Empty title="No clues yet" text="What the party learns is gathered here." />}
      {Boolean(total) && <div className="card stack plot-clues">{list}</div>}
    </div>
  );
}

export function PlayerCluesAbout({ id }: { id: number }): ReactNode {
  const { total, list } = useKnownClues(id);
  return total ? <Card title="Clues about this">{list}</Card> : null;
}

export function PlayerQuest({ id }: { id: number }): ReactNode {
  const { data: quest } = useRead('players.quest', { id });
  if (!quest) return null;
  return (
    <Card title="Progress">
      <p>
        <span className="muted">Status:</span> <b>{QUEST_STATUSES[quest.status]}</b>
      </p>
      {quest.steps.length > 0 && (
        <ol className="bare stack tight" aria-label="Steps">
          {quest.steps.map(({ text, done }, index) => {
            const Box = done ? IconSquareCheck : IconSquare;
            return (
              <li key={index} className={done ? 'row muted' : 'row'}>
                <Box size={18} role="img" aria-label={done ? 'Done' : 'To do'} />
                <div className="grow">
                  <PlayerProse text={text} />
                </div>
              </li>
            );
          })}
        </ol>
      )}
      {quest.clocks.map((clock, index) => (
        <div key={index} className="row">
          <ClockFace clock={clock} size={52} />
          <div className="grow">
            <PlayerProse text={clock.text} />
            <span className="muted small">
              {clock.filled} of {clock.segments}
            </span>
          </div>
        </div>
      ))}
    </Card>
  );
}

export function PlayerSession({ id }: { id: number }): ReactNode {
  const { data: session } = useRead('players.session', { id });
  if (!session) return null;
  return (
    <>
      <Card
        title="Recap"
        tools={
          <span className="muted">
            <RealDay date={session.date} />
          </span>
        }
      >
        {session.recap.markdown === '' ? (
          <p className="muted">Nothing is written yet.</p>
        ) : (
          <PlayerProse text={session.recap} />
        )}
      </Card>
      {session.clues.length > 0 && (
        <Card title="Clues found">
          <ClueList clues={session.clues} here={id} />
        </Card>
      )}
    </>
  );
}
