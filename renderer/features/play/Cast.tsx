import { IconDeviceTv, IconPhoto } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { CastMember } from '#shared/features/play/commands.ts';
import { useEntry } from '#renderer/core/reads.ts';
import { useSignal } from '#renderer/core/signal.ts';
import { act } from '#renderer/core/writes.ts';
import { PartyDeeds } from '#renderer/features/deeds/index.ts';
import { PlainPool } from '#renderer/features/encounters/index.ts';
import { StatBlocks } from '#renderer/features/statBlocks/index.ts';
import { entryHandle } from '#renderer/ui/entryDrag.ts';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { Face } from '#renderer/ui/Face.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { openId, openOnTable } from './actions.ts';

export function ShowButtons({ entry }: { entry: CastMember }): ReactNode {
  const { id, name, kind, picture, visibility } = entry;
  return (
    <>
      {picture && kind !== 'map' && (
        <IconButton
          label={`Show only the picture of ${name}`}
          icon={IconPhoto}
          onClick={() => act('screen.show', { id, pictureOnly: true })}
        />
      )}
      <IconButton
        label={`${visibility === 'players' ? 'Show' : 'Reveal and show'} ${name} on the player screen`}
        icon={IconDeviceTv}
        onClick={() => act('screen.show', { id })}
      />
    </>
  );
}

function Member({ member }: { member: CastMember }): ReactNode {
  const { id, name } = member;
  const open = useSignal(openId) === id;
  return (
    <div className="row" style={{ gap: 2 }}>
      <button
        {...entryHandle(id)}
        type="button"
        className="plain member row grow"
        aria-pressed={open}
        onClick={() => (open ? openId.set(null) : void openOnTable(id))}
      >
        <Face entry={member} size={28} />
        <b className="clipped">{name}</b>
      </button>
      <ShowButtons entry={member} />
    </div>
  );
}

export function Cast({ sessionId, cast }: { sessionId: number; cast: CastMember[] }): ReactNode {
  async function add(id: number): Promise<void> {
    await act('cast.add', { id: sessionId, memberIds: [id] });
    await openOnTable(id);
  }
  return (
    <Card
      title="Cast"
      tools={
        <EntryPicker label="Add to the cast" creates={['npc']} except={sessionId} onPick={add} />
      }
    >
      {cast.length === 0 && (
        <p className="muted">Add whoever turns up, or press N to make someone up.</p>
      )}
      <ul className="bare cast-list">
        {cast.map((member) => (
          <li key={member.id}>
            <Member member={member} />
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Vitals({ id }: { id: number }): ReactNode {
  const entry = useEntry(id);
  return (
    entry && (
      <div className="stack vitals">
        <StatBlocks entry={entry} vitals />
        <PlainPool entry={entry} />
      </div>
    )
  );
}

export function Party({ members }: { members: CastMember[] }): ReactNode {
  return (
    <Card title="Party" tools={<PartyDeeds ids={members.map(({ id }) => id)} />}>
      <ul className="bare party">
        {members.map((member) => (
          <li key={member.id} aria-label={member.name}>
            <Member member={member} />
            <Vitals id={member.id} />
          </li>
        ))}
      </ul>
      <div>
        <EntryPicker
          label="Player character"
          kinds={['pc']}
          creates={['pc']}
          onPick={openOnTable}
        />
      </div>
    </Card>
  );
}
