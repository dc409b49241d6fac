import { IconPencil, IconX } from '@tabler/icons-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import type { QuickNote } from '#shared/features/play/commands.ts';
import type { Entry } from '#shared/model/entry.ts';
import { spelledWithNames } from '#shared/markdown/resolved.ts';
import { titleOf } from '#shared/features/plots/model.ts';
import { stampOf } from '#shared/features/play/model.ts';
import { bindRow } from '#renderer/core/bindings.ts';
import { call } from '#renderer/core/connection.ts';
import { useRead } from '#renderer/core/reads.ts';
import { useSignal } from '#renderer/core/signal.ts';
import { useNewText } from '#renderer/core/useDraft.ts';
import { act } from '#renderer/core/writes.ts';
import { useCalendar } from '#renderer/core/calendars.ts';
import { DraftProblem } from '#renderer/ui/DraftProblem.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Pager } from '#renderer/ui/Pager.tsx';
import { MarkdownField } from '#renderer/ui/markdown/MarkdownField.tsx';
import { Prose } from '#renderer/ui/markdown/Prose.tsx';
import { useTextContext } from '#renderer/ui/markdown/useTextContext.ts';
import { KeyHint, keyLabel } from '#renderer/ui/shortcuts.tsx';
import { wantsQuickNote } from './actions.ts';
import './play.css';

const PAGE = 30;

function NewNote(): ReactNode {
  const { typed, state, change, props, enter } = useNewText(
    'New quick note',
    'new quick note',
    (text) => call('quickNote.add', { text }),
  );
  const box = useRef<HTMLTextAreaElement>(null);
  const wanted = useSignal(wantsQuickNote);
  useEffect(() => {
    if (wanted) box.current?.focus();
    wantsQuickNote.set(false);
  }, [wanted]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') box.current?.blur();
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    void enter();
  }

  return (
    <span className="field">
      <textarea
        {...props}
        ref={box}
        className="input"
        rows={1}
        aria-label="New quick note"
        aria-keyshortcuts={keyLabel('quickNote')}
        placeholder="What just happened? Then Enter"
        value={typed}
        onChange={(event) => change(event.target.value)}
        onKeyDown={onKeyDown}
      />
      <DraftProblem state={state} />
    </span>
  );
}

function Note({ note }: { note: QuickNote }): ReactNode {
  const [editing, setEditing] = useState(false);
  const title = titleOf({
    text: spelledWithNames(note.text, useTextContext(note.text)?.refs ?? {}).typed,
  });
  return (
    <li>
      <div className="row" style={{ gap: 0 }}>
        <span className="grow muted small">{stampOf(note.at, useCalendar())}</span>
        <IconButton
          label={`Edit ${title}`}
          icon={IconPencil}
          pressed={editing}
          onClick={() => setEditing(!editing)}
        />
        <IconButton
          label={`Remove ${title}`}
          icon={IconX}
          onClick={() => act('quickNote.remove', { id: note.id })}
        />
      </div>
      {editing ? (
        <MarkdownField label="Quick note" binding={bindRow('quickNote.update', note, 'text')} />
      ) : (
        <Prose text={note.text} />
      )}
    </li>
  );
}

function NoteList({ id }: { id: number }): ReactNode {
  const [offset, setOffset] = useState(0);
  const { data } = useRead('quickNote.list', { id, offset, limit: PAGE }, { keep: true });
  const total = data?.total ?? 0;
  const [seen, setSeen] = useState(total);
  if (total !== seen) {
    setSeen(total);
    // A new note goes on the first page, where it should be seen to arrive.
    if (total > seen) setOffset(0);
  }
  return (
    <>
      <ul className="bare ruled">
        {data?.notes.map((note) => (
          <Note key={note.id} note={note} />
        ))}
      </ul>
      <Pager total={total} offset={offset} limit={PAGE} onChange={setOffset} />
    </>
  );
}

export function QuickNotes({ sessionId }: { sessionId: number | undefined }): ReactNode {
  return (
    <Card title="Quick notes" tools={<KeyHint name="quickNote" />}>
      <NewNote />
      {sessionId && <NoteList key={sessionId} id={sessionId} />}
    </Card>
  );
}

/** On a game session's page, for writing its recap. */
export function SessionNotes({ entry: { id } }: { entry: Entry }): ReactNode {
  const total = useRead('quickNote.list', { id, limit: 0 }).data?.total ?? 0;
  return (
    total > 0 && (
      <Card title="Quick notes">
        <NoteList id={id} />
      </Card>
    )
  );
}
