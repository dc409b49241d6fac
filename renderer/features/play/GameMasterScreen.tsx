import { Button } from '@mantine/core';
import { IconPrinter, IconUserPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { printPath } from '#renderer/features/print/index.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { createAndOpen } from '#renderer/ui/navigation.ts';
import { KeyHint, keyLabel, useShortcuts } from '#renderer/ui/shortcuts.tsx';
import { clearScreen, ScreenControls } from '#renderer/features/playerScreen/index.ts';
import { improvise, startQuickNote } from './actions.ts';
import { Cast, Party } from './Cast.tsx';
import { Checklist, Clues, Scenes } from './Plan.tsx';
import { QuickNotes } from './QuickNotes.tsx';
import './play.css';

function NoSession(): ReactNode {
  return (
    <Card title="No game session is planned">
      <p className="muted">
        Plan one, and its scenes, clues and cast are at hand here. Or just play: the first quick
        note or NPC starts one.
      </p>
      <div>
        <Button onClick={() => void createAndOpen('session')}>Plan a game session</Button>
      </div>
    </Card>
  );
}

export function GameMasterScreen(): ReactNode {
  const { data: play } = useRead('stage.get', {});
  useShortcuts({ improvise, quickNote: startQuickNote, blank: clearScreen });
  if (!play) return null;
  const { session } = play;
  return (
    <div className="screen">
      <header className="row wrap">
        <div className="grow" style={{ flexBasis: 260 }}>
          <h1>At the table</h1>
          {session && <EntryLink entry={session} />}
        </div>
        {session && (
          <>
            <EntryPicker
              boxed
              label="Run another game session"
              kinds={['session']}
              onPick={(id) => act('stage.chooseSession', { id })}
            />
            <IconButton
              large
              label="Print the packet"
              icon={IconPrinter}
              onClick={() => navigate(printPath({ document: 'packet', ids: [session.id] }))}
            />
          </>
        )}
        <Button
          leftSection={<IconUserPlus size={15} />}
          rightSection={<KeyHint name="improvise" />}
          aria-keyshortcuts={keyLabel('improvise')}
          onClick={() => void improvise()}
        >
          NPC on the spot
        </Button>
      </header>
      <div className="play-screen">
        <div className="stack plan">
          {session ? (
            <>
              <Scenes key={session.id} scenes={session.scenes} />
              <Clues session={session} />
              <Checklist tasks={session.tasks} />
            </>
          ) : (
            <NoSession />
          )}
        </div>
        <div className="stack cast">
          {session && <Cast sessionId={session.id} cast={session.cast} />}
          <Party
            members={play.party.filter(
              ({ id }) => !session?.cast.some((member) => member.id === id),
            )}
          />
        </div>
        <div className="stack tools">
          <ScreenControls blankKey="blank" />
          <QuickNotes sessionId={session?.id} />
        </div>
      </div>
    </div>
  );
}
