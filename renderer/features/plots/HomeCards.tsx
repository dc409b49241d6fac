import type { ReactNode } from 'react';
import { type GameSession, type Quest, titleOf } from '#shared/features/plots/model.ts';
import { useRead } from '#renderer/core/reads.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { Face } from '#renderer/ui/Face.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { usePagedRead } from '#renderer/ui/Pager.tsx';
import { ClockDial } from './Clock.tsx';
import { progressOf } from './lineCards.ts';
import { RealDay } from './RealDay.tsx';

export const QUESTS_A_PAGE = 5;
const MAX_SCENES = 6;
const MAX_CLOCKS = 4;
const MAX_NAMES = 8;

function andMore(count: number, shown: number): ReactNode {
  return count > shown && <span className="muted small"> and {count - shown} more</span>;
}

function SessionGlance({ session }: { session: GameSession }): ReactNode {
  const { scenes, clues, tasks, cast } = session;
  return (
    <div className="stack tight plot-list">
      <b>
        <EntryLink entry={session} />
      </b>
      <span className="muted">
        <RealDay date={session.date} />
      </span>
      {scenes.length === 0 ? (
        <p className="muted">No scenes yet. Open it and add the first.</p>
      ) : (
        <ol className="plot-scenes">
          {scenes.slice(0, MAX_SCENES).map((scene) => (
            <li key={scene.id}>{scene.done ? <s>{titleOf(scene)}</s> : titleOf(scene)}</li>
          ))}
        </ol>
      )}
      {andMore(scenes.length, MAX_SCENES)}
      {cast.length > 0 && (
        <ul className="bare row wrap" aria-label="Cast" style={{ margin: '6px 0' }}>
          {cast.slice(0, MAX_NAMES).map((member) => (
            <li key={member.id}>
              <Face entry={member} size={20} /> <EntryLink entry={member} />
            </li>
          ))}
          {cast.length > MAX_NAMES && <li>{andMore(cast.length, MAX_NAMES)}</li>}
        </ul>
      )}
      {clues.length > 0 && <span className="muted">Clues: {progressOf('clue', clues)}</span>}
      {tasks.length > 0 && <span className="muted">Checklist: {progressOf('task', tasks)}</span>}
    </div>
  );
}

export function NextSessionCard(): ReactNode {
  const { data: session } = useRead('session.next', {});
  if (!session) return null;
  return (
    <Card title="Next game session">
      <SessionGlance session={session} />
    </Card>
  );
}

function QuestGlance({ quest }: { quest: Quest }): ReactNode {
  const { steps, clocks } = quest;
  const upcoming = steps.find(({ done }) => !done);
  return (
    <li className="stack tight">
      <div className="row">
        <b className="grow">
          <EntryLink entry={quest} />
        </b>
        {steps.length > 0 && <span className="muted small">{progressOf('step', steps)}</span>}
      </div>
      {steps.length > 0 && (
        <div className="plot-progress" aria-hidden>
          {steps.map(({ id, done }) => (
            <span key={id} className={done ? 'filled' : undefined} />
          ))}
        </div>
      )}
      {upcoming && <span className="muted small">Next: {titleOf(upcoming)}</span>}
      {clocks.slice(0, MAX_CLOCKS).map((clock) => (
        <div key={clock.id} className="row small">
          <ClockDial clock={clock} size={26} />
          <span className="grow">{titleOf(clock)}</span>
          <span className="muted numeric">
            {clock.filled} of {clock.segments}
          </span>
        </div>
      ))}
      {andMore(clocks.length, MAX_CLOCKS)}
    </li>
  );
}

export function OpenQuestsCard(): ReactNode {
  const { data, pager } = usePagedRead('quest.listOpen', { limit: QUESTS_A_PAGE });
  if (!data?.total) return null;
  return (
    <Card title="Open quests">
      <ul className="bare stack plot-list">
        {data.quests.map((quest) => (
          <QuestGlance key={quest.id} quest={quest} />
        ))}
      </ul>
      {pager}
    </Card>
  );
}
