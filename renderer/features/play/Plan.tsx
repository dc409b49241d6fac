import { IconDeviceTv } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { type Line, type LineType, titleOf } from '#shared/features/plots/model.ts';
import { act } from '#renderer/core/writes.ts';
import {
  AddLine,
  ClockDial,
  progressOf,
  RevealButton,
  Tick,
} from '#renderer/features/plots/index.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Prose } from '#renderer/ui/markdown/Prose.tsx';
import { usePagedRead } from '#renderer/ui/Pager.tsx';
import { Disclosure } from './Disclosure.tsx';

const progress = (type: LineType, lines: Line[]): ReactNode =>
  lines.length > 0 && <span className="muted">{progressOf(type, lines)}</span>;

/** The first unplayed scene is open, unless the game master has opened another. */
export function Scenes({ scenes }: { scenes: Line[] }): ReactNode {
  const nextId = scenes.find(({ done }) => !done)?.id;
  const [chosen, setChosen] = useState<{ id: number | undefined; whileNext: number | undefined }>();
  const openId = chosen && chosen.whileNext === nextId ? chosen.id : nextId;
  return (
    <Card title="Scenes" tools={progress('scene', scenes)}>
      {scenes.length === 0 && (
        <p className="muted">None yet. Add them on the game session’s page.</p>
      )}
      <ol className="bare ruled">
        {scenes.map((scene) => {
          const open = scene.id === openId;
          return (
            <li key={scene.id} className={open ? 'scene open' : 'scene'}>
              <div className="row">
                <Tick line={scene} />
                <Disclosure
                  open={open}
                  onToggle={() => setChosen({ id: open ? undefined : scene.id, whileNext: nextId })}
                >
                  <b className={scene.done ? 'muted' : undefined}>{scene.plain}</b>
                </Disclosure>
              </div>
              {open &&
                (scene.notes ? <Prose text={scene.notes} /> : <p className="muted">No notes.</p>)}
            </li>
          );
        })}
      </ol>
    </Card>
  );
}

export function Clues({
  session: { id, clues },
}: {
  session: { id: number; clues: Line[] };
}): ReactNode {
  return (
    <Card title="Clues" tools={progress('clue', clues)}>
      <ul className="bare ruled">
        {clues.map((clue) => (
          <li key={clue.id} className="clue">
            <span className="row">
              <RevealButton line={clue} />
              <IconButton
                label={`Show ${titleOf(clue)} on the player screen`}
                icon={IconDeviceTv}
                onClick={() => act('screen.showClue', { id: clue.id })}
              />
            </span>
            <Prose text={clue.text} />
          </li>
        ))}
      </ul>
      <AddLine entryId={id} type="clue" />
    </Card>
  );
}

const MAX_QUESTS = 20;

/** The clocks of the open quests. */
export function Clocks(): ReactNode {
  const { data, pager } = usePagedRead('quest.listOpen', { limit: MAX_QUESTS });
  const quests = data?.quests ?? [];
  if (!data || (data.total <= MAX_QUESTS && quests.every(({ clocks }) => clocks.length === 0)))
    return null;
  return (
    <Card title="Clocks">
      <ul className="bare ruled">
        {quests.flatMap(({ name, clocks }) =>
          clocks.map((clock) => (
            <li key={clock.id} className="row" title={name}>
              <ClockDial clock={clock} size={28} />
              <span className="grow">{clock.plain}</span>
              <span className="muted small numeric">
                {clock.filled} of {clock.segments}
              </span>
            </li>
          )),
        )}
      </ul>
      {pager}
    </Card>
  );
}

export function Checklist({ tasks }: { tasks: Line[] }): ReactNode {
  if (tasks.length === 0) return null;
  return (
    <Card title="Checklist" tools={progress('task', tasks)}>
      <ul className="bare ruled">
        {tasks.map((task) => (
          <li key={task.id} className="row">
            <Tick line={task} />
            <Prose className={task.done ? 'muted' : undefined} text={task.text} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
