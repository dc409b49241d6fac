import { Button } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { EntryHead } from '#shared/model/entry.ts';
import { CHARACTERS, KINDS } from '#shared/model/kinds.ts';
import {
  describeLines,
  followingName,
  type GameSession,
  type Line,
  SESSION_STATUSES,
  titleOf,
  unusedLines,
} from '#shared/features/plots/model.ts';
import { realDate } from '#shared/features/plots/commands.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { bindRow } from '#renderer/core/bindings.ts';
import { saveAllDrafts, UNSAVED } from '#renderer/core/drafts.ts';
import { useRead } from '#renderer/core/reads.ts';
import { useSignal } from '#renderer/core/signal.ts';
import type { Codec } from '#renderer/core/useDraft.ts';
import { act, complain } from '#renderer/core/writes.ts';
import { EntryLine } from '#renderer/ui/EntryLine.tsx';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { Fact } from '#renderer/ui/Fact.tsx';
import { Field } from '#renderer/ui/fields.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { entryPath } from '#renderer/ui/navigation.ts';
import { MarkdownField } from '#renderer/ui/markdown/MarkdownField.tsx';
import { LineList } from './LineList.tsx';
import { RealDay } from './RealDay.tsx';
import { StatusField } from './StatusField.tsx';
import { wantedRecap } from './wantedRecap.ts';

const dayCodec: Codec<string | null, string> = {
  format: (date) => date ?? '',
  parse: (typed) => (typed === '' ? null : parseOrRefuse(realDate, typed)),
};

const useSession = ({ id }: EntryHead): GameSession | undefined =>
  useRead('session.get', { id }).data;

function ClueSubject({ clue }: { clue: Line }): ReactNode {
  const setSubject = (aboutId: number | null): unknown =>
    act('plotLine.update', { id: clue.id, set: { aboutId } });
  return (
    <div className="row small" style={{ gap: 4 }}>
      {clue.about ? (
        <>
          <span className="muted">About</span>
          <EntryLink entry={clue.about} />
          <span className="on-touch">
            <IconButton
              label={`Not about ${clue.about.name}`}
              icon={IconX}
              onClick={() => setSubject(null)}
            />
          </span>
        </>
      ) : (
        <EntryPicker label="About an entry" onPick={setSubject} />
      )}
    </div>
  );
}

export function SessionStatus({ entry }: { entry: EntryHead }): ReactNode {
  const session = useSession(entry);
  if (!session) return null;
  const date = bindRow<string | null>('session.update', session, 'date');
  return (
    <>
      <Fact label="Date" shown={session.date && <RealDay date={session.date} />} bindings={[date]}>
        <Field
          label="Date of the game session"
          type="date"
          max="9999-12-31"
          binding={date}
          codec={dayCodec}
        />
      </Fact>
      <StatusField
        binding={bindRow('session.update', session, 'status')}
        names={SESSION_STATUSES}
      />
    </>
  );
}

export function SessionPlan({ entry }: { entry: EntryHead }): ReactNode {
  const session = useSession(entry);
  if (!session) return null;
  const { id } = session;
  return (
    <>
      <LineList
        entryId={id}
        type="scene"
        lines={session.scenes}
        more={(scene) => (
          <div className="plot-notes">
            <MarkdownField
              label={`Notes of the scene ${titleOf(scene)}`}
              placeholder="Notes"
              binding={bindRow('plotLine.update', scene, 'notes')}
            />
          </div>
        )}
      />
      <LineList
        entryId={id}
        type="clue"
        lines={session.clues}
        more={(clue) => <ClueSubject clue={clue} />}
      />
      <LineList entryId={id} type="task" lines={session.tasks} />
    </>
  );
}

async function carryOver(id: number): Promise<void> {
  // Typing that is still on its way must reach a line before that line moves.
  if (!(await saveAllDrafts())) return complain(UNSAVED);
  const nextId = await act('session.carryOver', { id });
  if (nextId) navigate(entryPath(nextId));
}

export function SessionEnd({ entry }: { entry: EntryHead }): ReactNode {
  const session = useSession(entry);
  const recap = useRef<HTMLElement>(null);
  const isWanted = useSignal(wantedRecap) === entry.id && !!session;
  useEffect(() => {
    if (!isWanted) return undefined;
    // After the page has scrolled to its top for the new entry.
    const frame = requestAnimationFrame(() => {
      recap.current?.scrollIntoView();
      wantedRecap.set(null);
    });
    return () => cancelAnimationFrame(frame);
  }, [isWanted]);
  if (!session) return null;
  const { next } = session;
  const unused = unusedLines(session);
  return (
    <>
      <Card ref={recap} title="Recap">
        <MarkdownField
          label="Recap"
          placeholder="After the game, write what happened. Players read it once this game session is revealed."
          binding={bindRow('session.update', session, 'recap')}
        />
      </Card>
      {unused.length > 0 && (
        <Card
          title="Left over"
          tools={
            <Button variant="default" onClick={() => void carryOver(session.id)}>
              Carry over
            </Button>
          }
        >
          <p>
            Moves {describeLines(unused)} to{' '}
            {next ? (
              <EntryLink entry={next} />
            ) : (
              `a new game session, “${followingName(session.name)}”`
            )}
            {session.status === 'planned' && ', and marks this one as played'}.
          </p>
        </Card>
      )}
    </>
  );
}

export function Cast({ entry }: { entry: EntryHead }): ReactNode {
  const cast = useSession(entry)?.cast;
  if (!cast) return null;
  const change = (command: 'cast.add' | 'cast.remove', memberId: number): unknown =>
    act(command, { id: entry.id, memberIds: [memberId] });
  return (
    <Card
      title="Cast"
      tools={
        <EntryPicker
          label="Add to the cast"
          creates={['npc']}
          except={entry.id}
          onPick={(id) => change('cast.add', id)}
        />
      }
    >
      {cast.length === 0 ? (
        <p className="muted">Add the people, places and things that you want at hand.</p>
      ) : (
        <ul className="bare">
          {cast.map((member) => (
            <li key={member.id} className="row touchable">
              <EntryLine entry={member}>
                {!CHARACTERS.includes(member.kind) && (
                  <span className="muted small">{KINDS[member.kind].name}</span>
                )}
              </EntryLine>
              <span className="on-touch">
                <IconButton
                  label={`Take ${member.name} out of the cast`}
                  icon={IconX}
                  onClick={() => change('cast.remove', member.id)}
                />
              </span>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
