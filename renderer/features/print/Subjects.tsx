import { Checkbox } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { union } from 'es-toolkit';
import { Fragment, type ReactNode } from 'react';
import { MAX_PRINTED, type PrintSubject } from '#shared/features/print/commands.ts';
import { type DocumentId, DOCUMENTS } from '#shared/features/print/documents.ts';
import type { Ref } from '#shared/model/entry.ts';
import { KINDS } from '#shared/model/kinds.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act, complain } from '#renderer/core/writes.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { useSystems } from '#renderer/core/systems.ts';
import { LinkButton } from '#renderer/ui/LinkButton.tsx';

const NEVER_FOR_PLAYERS: Record<DocumentId, string> = {
  sheets: 'the spells in force on a character',
  blocks: 'the spells in force on a character',
  cards: 'the spells in force on an item',
  gazetteer: 'the ledger, and hidden places with all that is inside them',
  board: 'the cards of hidden entries, with their arrows',
  maps: 'hidden pins and all that fog covers',
  packet:
    'scenes, the checklist, quick notes, foes, and all of the cast but revealed notes and maps',
};

const BRINGS: Partial<Record<DocumentId, string>> = {
  cards: 'A character or place adds what it holds',
  maps: 'A place adds its maps',
};

function Missing({ why, entries = [] }: { why: string; entries?: Ref[] }): ReactNode {
  if (entries.length === 0) return null;
  return (
    <p className="muted small">
      {why}:{' '}
      {entries.map((entry, index) => (
        <Fragment key={entry.id}>
          {index > 0 && ', '}
          <EntryLink entry={entry} />
        </Fragment>
      ))}
    </p>
  );
}

function Withheld({ id }: { id: number }): ReactNode {
  const { data } = useRead('print.withheld', { id });
  return (
    <>
      <Missing why="Left out while hidden" entries={data?.entries} />
      <Missing why="Not counted until players know their numbers" entries={data?.numbers} />
    </>
  );
}

/** Why an entry is missing from the players' version, or thin in it, with the way to change that. */
function Knowledge({
  subject: { id, name, kind, visibility, numbers },
}: {
  subject: PrintSubject;
}): ReactNode {
  const { subject } = KINDS[kind];
  const hasSheets = useSystems()?.some(({ sheets }) => subject && sheets[subject]);
  if (visibility === 'hidden')
    return (
      <p className="muted small">
        Hidden, so left out.{' '}
        <LinkButton
          aria-label={`Reveal ${name}`}
          onClick={() => act('entry.reveal', { ids: [id], visibility: 'players' })}
        >
          Reveal
        </LinkButton>
      </p>
    );
  // An age and a realm's level are numbers that need no sheet.
  if (!hasSheets && subject !== 'character' && subject !== 'realm') return null;
  return (
    <Checkbox
      label="Players know the numbers"
      aria-label={`Players know the numbers of ${name}`}
      checked={numbers === 'players'}
      onChange={({ target }) =>
        void act('print.revealNumbers', { id, visibility: target.checked ? 'players' : 'hidden' })
      }
    />
  );
}

interface Props {
  document: DocumentId;
  ids: number[];
  forPlayers: boolean;
  onChange(ids: number[]): void;
}

export function Subjects({ document, ids, forPlayers, onChange }: Props): ReactNode {
  const { data: subjects = [] } = useRead('print.subjects', { ids }, { keep: true });
  const { kinds, single } = DOCUMENTS[document];

  async function add(id: number): Promise<void> {
    const brought = await act('print.gather', { document, id });
    if (!brought) return;
    const all = single ? brought : union(ids, brought);
    if (all.length > MAX_PRINTED)
      complain(`A document holds at most ${MAX_PRINTED} entries. Print it in parts.`);
    else onChange(all);
  }

  return (
    <section className="stack tight" aria-label="Entries to print">
      <EntryPicker
        boxed
        label={
          single ? `Choose a ${kinds.map((kind) => KINDS[kind].noun).join(' or ')}` : 'Add an entry'
        }
        kinds={single ? kinds : undefined}
        onPick={add}
      />
      {!single && (
        <p className="muted small">
          {BRINGS[document] ?? 'A group, place or encounter adds its people'}, and a game session
          its cast.
        </p>
      )}
      <ul className="bare ruled">
        {subjects.map((subject) => (
          <li key={subject.id}>
            <div className="row">
              <span className="grow clipped">
                <EntryLink entry={subject} />
              </span>
              <IconButton
                label={`Leave out ${subject.name}`}
                icon={IconX}
                onClick={() => onChange(ids.filter((id) => id !== subject.id))}
              />
            </div>
            {forPlayers && <Knowledge subject={subject} />}
            {forPlayers && subject.visibility === 'players' && <Withheld id={subject.id} />}
          </li>
        ))}
      </ul>
      {forPlayers && (
        <p className="muted small">
          Besides secrets and hidden fields, the players’ version leaves out{' '}
          {NEVER_FOR_PLAYERS[document]}.
        </p>
      )}
    </section>
  );
}
