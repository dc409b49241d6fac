import type { ReactNode } from 'react';
import type { PlayerRelation } from '#shared/features/relations/commands.ts';
import { PlayerLink, PlayerProse } from '#renderer/features/players/index.ts';
import { Card } from '#renderer/ui/layout.tsx';
import { usePagedRead } from '#renderer/ui/Pager.tsx';
import { AttitudeMark, Sentence } from './Sentence.tsx';

const PAGE = 30;

interface Props {
  id: number;
  title: string;
  command: 'players.members' | 'players.relations';
  summary(relation: PlayerRelation, name: string): ReactNode;
}

function KnownRelations({ id, title, command, summary }: Props): ReactNode {
  const { data, pager } = usePagedRead(command, { id, limit: PAGE });
  if (!data?.total) return null;
  return (
    <Card title={title}>
      <ul className="bare stack tight">
        {data.ties.map((relation) => (
          <li key={`${relation.other.id} ${relation.outgoing} ${relation.type}`}>
            {summary(relation, data.name)} <span className="muted">{relation.rank}</span>
            {relation.note.markdown && (
              <div className="relation-note">
                <PlayerProse text={relation.note} />
              </div>
            )}
          </li>
        ))}
      </ul>
      {pager}
    </Card>
  );
}

function member({ other, attitude }: PlayerRelation): ReactNode {
  return (
    <>
      <PlayerLink entry={other} /> <AttitudeMark attitude={attitude} />
    </>
  );
}

function sentence(relation: PlayerRelation, name: string): ReactNode {
  const link = <PlayerLink entry={relation.other} />;
  return (
    <Sentence
      relation={relation}
      from={relation.outgoing ? name : link}
      to={relation.outgoing ? link : name}
    />
  );
}

export function PlayerMembers({ id }: { id: number }): ReactNode {
  return (
    <KnownRelations key={id} id={id} title="Members" command="players.members" summary={member} />
  );
}

export function PlayerRelations({ id }: { id: number }): ReactNode {
  return (
    <KnownRelations
      key={id}
      id={id}
      title="Relations"
      command="players.relations"
      summary={sentence}
    />
  );
}
