import { IconDeviceTv, IconLayoutSidebarRight, IconPhoto } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { CastMember } from '#shared/features/play/commands.ts';
import { KIND_IDS } from '#shared/model/kinds.ts';
import { useRead } from '#renderer/core/reads.ts';
import { useSignal } from '#renderer/core/signal.ts';
import { act } from '#renderer/core/writes.ts';
import { ProfileBody } from '#renderer/features/print/index.ts';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card, ErrorText } from '#renderer/ui/layout.tsx';
import { KIND_ICONS } from '#renderer/ui/navigation.ts';
import { besideId } from '#renderer/ui/panes.ts';
import { openMemberId } from './actions.ts';
import { Disclosure } from './Disclosure.tsx';

const bringIntoView = (element: HTMLElement | null): void =>
  element?.parentElement?.scrollIntoView({ block: 'nearest' });

function StatBlock({ id }: { id: number }): ReactNode {
  const { data, error } = useRead('print.document', { document: 'blocks', ids: [id] });
  const [part] = data?.parts ?? [];
  const [profile] = part?.type === 'profiles' ? part.profiles : [];
  if (!profile) return <ErrorText>{error?.message}</ErrorText>;
  return (
    <div ref={bringIntoView} className="profile">
      <p className="subtitle">{profile.subtitle}</p>
      <ProfileBody live profile={profile} look={profile.sheets.length > 0 ? 'block' : 'article'} />
    </div>
  );
}

function Member({ member }: { member: CastMember }): ReactNode {
  const { id, name, kind, picture, visibility } = member;
  const open = useSignal(openMemberId) === id;
  const Glyph = KIND_ICONS[kind];
  return (
    <li>
      <div className="row" style={{ gap: 2 }}>
        <Disclosure open={open} onToggle={() => openMemberId.set(open ? null : id)}>
          <Glyph size={15} stroke={1.6} />
          <b className="clipped">{name}</b>
        </Disclosure>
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
        <IconButton
          label={`Open ${name} at the side`}
          icon={IconLayoutSidebarRight}
          onClick={() => besideId.set(id)}
        />
      </div>
      {open && <StatBlock id={id} />}
    </li>
  );
}

export function Cast({ sessionId, cast }: { sessionId: number; cast: CastMember[] }): ReactNode {
  async function add(id: number): Promise<void> {
    await act('cast.add', { id: sessionId, memberIds: [id] });
    openMemberId.set(id);
  }
  return (
    <Card
      title="Cast"
      tools={
        <EntryPicker
          label="Add to the cast"
          kinds={[...KIND_IDS]}
          creates={['npc']}
          except={sessionId}
          onPick={add}
        />
      }
    >
      {cast.length === 0 && (
        <p className="muted">Add whoever turns up, or press N to make someone up.</p>
      )}
      <ul className="bare ruled">
        {cast.map((member) => (
          <Member key={member.id} member={member} />
        ))}
      </ul>
    </Card>
  );
}

export function Party({ members }: { members: CastMember[] }): ReactNode {
  if (members.length === 0) return null;
  return (
    <Card title="Player characters">
      <ul className="bare ruled">
        {members.map((member) => (
          <Member key={member.id} member={member} />
        ))}
      </ul>
    </Card>
  );
}
