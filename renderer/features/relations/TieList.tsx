import { IconEye, IconEyeOff, IconPencil, IconX } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { Tie } from '#shared/features/relations/commands.ts';
import type { Entry } from '#shared/model/entry.ts';
import { type RelationPart, sentenceOf } from '#shared/features/relations/model.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Pager } from '#renderer/ui/Pager.tsx';
import { Prose } from '#renderer/ui/markdown/Prose.tsx';
import { idOf, keyOf } from './edits.ts';
import { AttitudeMark, Sentence } from './Sentence.tsx';
import { RankField, TieEditor } from './TieEditor.tsx';

const PAGE = 20;

interface Props {
  entry: Entry;
  part: RelationPart;
}

function Summary({ entry, part, tie }: Props & { tie: Tie }): ReactNode {
  const link = <EntryLink entry={tie.other} />;
  if (part === 'typed') {
    const [from, to] = tie.entryId === entry.id ? [entry.name, link] : [link, entry.name];
    return <Sentence relation={tie} from={from} to={to} />;
  }
  return (
    <>
      {link} {part === 'memberships' && <span className="muted small">{tie.rank} </span>}
      <AttitudeMark attitude={tie.attitude} />
    </>
  );
}

/**
 * Retyping or reversing a relation changes its key. Its row then goes by the other entry alone, as
 * long as that is unambiguous, so that the editor stays open and keeps the focus.
 */
function rowKey(tie: Tie, ties: Tie[]): string {
  const alone = ties.every((each) => each === tie || each.other.id !== tie.other.id);
  return alone ? String(tie.other.id) : idOf(tie);
}

function TieRow({ entry, part, tie }: Props & { tie: Tie }): ReactNode {
  const [editing, setEditing] = useState(false);
  const { entryId, type, otherId, other } = tie;
  const [from, to] = entryId === entry.id ? [entry, other] : [other, entry];
  const sentence = sentenceOf(from.name, type, to.name);
  const revealed = tie.visibility === 'players';
  const hiddenEnd = [other, entry].find(({ visibility }) => visibility === 'hidden');
  return (
    <li>
      <div className="row tie">
        <span className="grow">
          <Summary entry={entry} part={part} tie={tie} />
        </span>
        {part === 'members' && <RankField tie={tie} label={`Rank of ${other.name}`} />}
        <IconButton
          label={revealed ? `Hide “${sentence}” from players` : `Reveal “${sentence}” to players`}
          icon={revealed ? IconEye : IconEyeOff}
          onClick={() =>
            act('relation.update', {
              ...keyOf(tie),
              set: { visibility: revealed ? 'hidden' : 'players' },
            })
          }
        />
        <IconButton
          label={`Edit “${sentence}”`}
          icon={IconPencil}
          pressed={editing}
          onClick={() => setEditing(!editing)}
        />
        <IconButton
          label={part === 'typed' ? `Remove “${sentence}”` : `Remove ${other.name}`}
          icon={IconX}
          onClick={() => act('relation.remove', { ids: [entryId], type, otherId })}
        />
      </div>
      {revealed && hiddenEnd && (
        <p className="muted small">Players see this once {hiddenEnd.name} is revealed.</p>
      )}
      {editing && <TieEditor tie={tie} label={sentence} />}
      {!editing && tie.note && (
        <div className="tie-note">
          <Prose text={tie.note} />
        </div>
      )}
    </li>
  );
}

/** One part of an entry's relations, a page at a time. `otherwise` shows when it has none. */
export function TieList({ entry, part, otherwise }: Props & { otherwise?: string }): ReactNode {
  const [offset, setOffset] = useState(0);
  const [text, setText] = useState('');
  const { data, isPlaceholderData } = useRead(
    'relation.list',
    { id: entry.id, part, text, offset, limit: PAGE },
    { keep: true },
  );
  if (!data) return null;
  const filtering = text !== '' || isPlaceholderData;
  if (data.total === 0 && !filtering) return otherwise && <p className="muted">{otherwise}</p>;
  return (
    <>
      {(filtering || data.total > PAGE) && (
        <input
          type="search"
          className="input"
          aria-label={`Filter the ${part === 'typed' ? 'relations' : part}`}
          placeholder="Filter by name, type or rank"
          maxLength={200}
          value={text}
          onChange={(event) => {
            setText(event.target.value);
            setOffset(0);
          }}
        />
      )}
      {data.total === 0 && <p className="muted">Nothing matches.</p>}
      <ul className={`bare tie-list ${part}`}>
        {data.ties.map((tie) => (
          <TieRow key={rowKey(tie, data.ties)} entry={entry} part={part} tie={tie} />
        ))}
      </ul>
      <Pager total={data.total} offset={offset} limit={PAGE} onChange={setOffset} />
    </>
  );
}
