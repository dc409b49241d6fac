import { IconPencil, IconX } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { Input } from '#shared/contract/index.ts';
import type { ListedRelation } from '#shared/features/relations/commands.ts';
import type { EntryHead } from '#shared/model/entry.ts';
import { type RelationPart, sentenceOf } from '#shared/features/relations/model.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { Face } from '#renderer/ui/Face.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Pager } from '#renderer/ui/Pager.tsx';
import { Prose } from '#renderer/ui/markdown/Prose.tsx';
import { EyeButton } from '#renderer/ui/EyeButton.tsx';
import { idOf, keyOf } from './edits.ts';
import { AttitudeMark, Sentence } from './Sentence.tsx';
import { RankField, RelationEditor } from './RelationEditor.tsx';

const PAGE = 20;

interface Props {
  entry: EntryHead;
  part: RelationPart;
}

export function firstPage({ id }: EntryHead, part: RelationPart): Input<'relation.list'> {
  return { id, part, text: '', offset: 0, limit: PAGE };
}

function Summary({ entry, part, relation }: Props & { relation: ListedRelation }): ReactNode {
  const link = <EntryLink entry={relation.other} />;
  if (part === 'typed') {
    const [from, to] = relation.entryId === entry.id ? [entry.name, link] : [link, entry.name];
    return <Sentence relation={relation} from={from} to={to} />;
  }
  return (
    <>
      {link} {part === 'memberships' && <span className="muted small">{relation.rank} </span>}
      <AttitudeMark attitude={relation.attitude} />
    </>
  );
}

/**
 * Retyping or reversing a relation changes its key. Its row then goes by the other entry alone, as
 * long as that is unambiguous, so that the editor stays open and keeps the focus.
 */
function rowKey(relation: ListedRelation, relations: ListedRelation[]): string {
  const alone = relations.every((each) => each === relation || each.other.id !== relation.other.id);
  return alone ? String(relation.other.id) : idOf(relation);
}

interface RowProps extends Props {
  relation: ListedRelation;
  /** The rank that begins with this member. */
  heading?: string;
}

function RelationRow({ entry, part, relation, heading }: RowProps): ReactNode {
  const [editing, setEditing] = useState(false);
  const { entryId, type, otherId, other } = relation;
  const [from, to] = entryId === entry.id ? [entry, other] : [other, entry];
  const sentence = sentenceOf(from.name, type, to.name);
  const revealed = relation.visibility === 'players';
  const hiddenEnd = [other, entry].find(({ visibility }) => visibility === 'hidden');
  return (
    <li>
      {heading && <div className="rank-heading">{heading}</div>}
      <div className="row relation touchable">
        <Face entry={other} size={part === 'members' ? 28 : 22} />
        <span className="grow">
          <Summary entry={entry} part={part} relation={relation} />
        </span>
        <span className="on-touch">
          {part === 'members' && <RankField relation={relation} label={`Rank of ${other.name}`} />}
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
        </span>
        <span className={revealed ? 'row' : 'on-touch'}>
          <EyeButton
            what={`“${sentence}”`}
            visibility={relation.visibility}
            onChange={(visibility) =>
              act('relation.update', { ...keyOf(relation), set: { visibility } })
            }
          />
        </span>
      </div>
      {revealed && hiddenEnd && (
        <p className="muted small">Players see this once {hiddenEnd.name} is revealed.</p>
      )}
      {editing && <RelationEditor relation={relation} label={sentence} />}
      {!editing && relation.note && (
        <div className="relation-note">
          <Prose text={relation.note} />
        </div>
      )}
    </li>
  );
}

/** Members come in the order of their ranks, and each rank is named over its first. */
function rankHeading(members: ListedRelation[], index: number): string | undefined {
  const rank = members[index]?.rank;
  return rank === (members[index - 1]?.rank ?? null) ? undefined : (rank ?? 'No rank');
}

/** One part of an entry's relations, a page at a time. `otherwise` shows when it has none. */
export function RelationList({
  entry,
  part,
  otherwise,
}: Props & { otherwise?: string }): ReactNode {
  const [offset, setOffset] = useState(0);
  const [text, setText] = useState('');
  const { data, isPlaceholderData } = useRead(
    'relation.list',
    { ...firstPage(entry, part), text, offset },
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
      <ul className={`bare relation-list ${part}`}>
        {data.ties.map((relation, index) => (
          <RelationRow
            key={rowKey(relation, data.ties)}
            entry={entry}
            part={part}
            relation={relation}
            heading={part === 'members' ? rankHeading(data.ties, index) : undefined}
          />
        ))}
      </ul>
      <Pager total={data.total} offset={offset} limit={PAGE} onChange={setOffset} />
    </>
  );
}
