import { Button } from '@mantine/core';
import {
  type Icon,
  IconClockPlay,
  IconNotes,
  IconPrinter,
  IconSwords,
  IconUserPlus,
  IconX,
} from '@tabler/icons-react';
import { type MouseEvent, type ReactNode, useEffect } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { ShortcutName } from '#shared/contract/shortcuts.ts';
import type { PlayState } from '#shared/features/play/commands.ts';
import { HOUR } from '#shared/rules/calendar/units.ts';
import { useRead } from '#renderer/core/reads.ts';
import { useSignal } from '#renderer/core/signal.ts';
import { act } from '#renderer/core/writes.ts';
import { OpenDecisions } from '#renderer/features/chronicle/index.ts';
import {
  combatantDrop,
  Order,
  RulesOff,
  Turn,
  useFight,
} from '#renderer/features/encounters/index.ts';
import { clearScreen, ScreenControls } from '#renderer/features/playerScreen/index.ts';
import { printPath } from '#renderer/features/print/index.ts';
import { wantedRecap } from '#renderer/features/plots/index.ts';
import { entryAt, entryDrop } from '#renderer/ui/entryDrag.ts';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { createAndOpen, entryPath } from '#renderer/ui/navigation.ts';
import { KeyHint, keyLabel, useShortcuts } from '#renderer/ui/shortcuts.tsx';
import {
  fightId,
  improvise,
  improviseFight,
  openId,
  openOnTable,
  startQuickNote,
} from './actions.ts';
import { Box } from './Box.tsx';
import { Cast, Party } from './Cast.tsx';
import { Log } from './Log.tsx';
import { bringIntoView, OpenEntry, PageButton } from './OpenEntry.tsx';
import { Checklist, Clocks, Clues, Scenes } from './Plan.tsx';
import { useAttendance } from './useAttendance.ts';
import './play.css';

interface KeyedProps {
  name: ShortcutName;
  icon: Icon;
  run: () => unknown;
  children: string;
}

function KeyedButton({ name, icon: Glyph, run, children }: KeyedProps): ReactNode {
  useShortcuts({ [name]: run });
  return (
    <Button
      variant="default"
      leftSection={<Glyph size={15} />}
      rightSection={<KeyHint name={name} />}
      aria-keyshortcuts={keyLabel(name)}
      onClick={() => void run()}
    >
      {children}
    </Button>
  );
}

function Story({ session }: Pick<PlayState, 'session'>): ReactNode {
  if (!session)
    return (
      <>
        <Card title="No game session is planned">
          <p className="muted">
            Plan one, and its scenes, clues and cast are at hand here. Or just play: the first note,
            NPC or fight starts one.
          </p>
          <div>
            <Button variant="default" onClick={() => void createAndOpen('session')}>
              Plan a game session
            </Button>
          </div>
        </Card>
        <Clocks />
      </>
    );
  return (
    <>
      <div className="row" style={{ gap: 2, paddingInline: 8 }}>
        <div className="grow">
          <EntryPicker
            label="Run another game session"
            shown={session.name}
            kinds={['session']}
            onPick={(id) => act('stage.chooseSession', { id })}
          />
        </div>
        <IconButton
          label={`Read the notes of ${session.name}`}
          icon={IconNotes}
          onClick={() => openOnTable(session.id)}
        />
        <PageButton entry={session} />
        <IconButton
          label="Print the packet"
          icon={IconPrinter}
          onClick={() => navigate(printPath({ document: 'packet', ids: [session.id] }))}
        />
      </div>
      <Scenes key={session.id} scenes={session.scenes} />
      <Clues session={session} />
      <Clocks />
      <Checklist tasks={session.tasks} />
    </>
  );
}

/** A plain click on a link to an entry opens it here, so that the evening needs no other screen. */
function openLinkHere(event: MouseEvent): void {
  const { target, shiftKey, ctrlKey, metaKey } = event;
  const id = entryAt(target instanceof Element ? target.closest('a') : null);
  if (!id || shiftKey || ctrlKey || metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  void openOnTable(id);
}

/** The fight that was opened, or else the one that is running. It stays once it has ended. */
function useShownFight(): ReturnType<typeof useFight> {
  const runningId = useRead('encounter.running', {}).data?.[0]?.id;
  const chosenId = useSignal(fightId);
  const shown = useFight(chosenId ?? runningId);
  const isPast = runningId !== undefined && shown.encounter?.status === 'over';
  const givesWay = chosenId === null || shown.error !== null || isPast;
  useEffect(() => {
    if (givesWay) fightId.set(runningId ?? null);
  }, [givesWay, runningId]);
  return shown;
}

export function GameMasterScreen(): ReactNode {
  const { data: play } = useRead('stage.get', {});
  const { encounter, fight } = useShownFight();
  const opened = useSignal(openId);
  useShortcuts({ quickNote: startQuickNote, blank: clearScreen });
  useAttendance();
  if (!play) return null;
  const { session, party } = play;
  const isFighting = encounter !== undefined && encounter.status !== 'over';
  const drop = isFighting
    ? combatantDrop(encounter)
    : entryDrop(([first]) => first && openOnTable(first.id));
  return (
    <div className="screen">
      <header className="row wrap play-head">
        <h1 className="title">At the table</h1>
        <Box />
        <div className="row wrap">
          <KeyedButton name="improvise" icon={IconUserPlus} run={improvise}>
            NPC on the spot
          </KeyedButton>
          <KeyedButton
            name="passHour"
            icon={IconClockPlay}
            run={() => act('clock.advance', { seconds: HOUR })}
          >
            Pass an hour
          </KeyedButton>
          <KeyedButton
            name="fight"
            icon={IconSwords}
            run={isFighting ? () => openId.set(null) : improviseFight}
          >
            Fight
          </KeyedButton>
        </div>
      </header>
      <div className="play-screen" onClickCapture={openLinkHere} {...drop}>
        <div className="main">
          <div className="stack middle">
            {opened && <OpenEntry key={opened} id={opened} />}
            {encounter && (
              <section key={encounter.id} className="stack" aria-label="Fight">
                <header ref={bringIntoView} className="row" style={{ gap: 2 }}>
                  <h2 className="grow">{encounter.name}</h2>
                  <PageButton entry={encounter} />
                  {encounter.status !== 'running' && (
                    <IconButton
                      label="Put the fight away"
                      icon={IconX}
                      onClick={() => fightId.set(null)}
                    />
                  )}
                </header>
                {fight ? (
                  <Turn encounter={encounter} fight={fight} />
                ) : (
                  <RulesOff encounter={encounter} />
                )}
              </section>
            )}
            <div className="stack at-hand">
              {session && <Cast sessionId={session.id} cast={session.cast} />}
              {encounter?.status !== 'over' && <OpenDecisions />}
              <ScreenControls withKey />
            </div>
          </div>
          <div className="stack story">
            <Story session={session} />
          </div>
        </div>
        <div className="stack aside">
          {isFighting && fight ? (
            <Order encounter={encounter} fight={fight} />
          ) : (
            <Party members={party} />
          )}
          <Log
            key={session?.id}
            sessionId={session?.id}
            onDrafted={(id) => {
              wantedRecap.set(id);
              navigate(entryPath(id));
            }}
          />
        </div>
      </div>
    </div>
  );
}
