import { type ReactNode, useState } from 'react';
import type { PlayerTie } from '#shared/features/relations/commands.ts';
import { useRead } from '#renderer/core/reads.ts';
import { PlayerLink, PlayerProse } from '#renderer/features/players/index.ts';
import { Card } from '#renderer/ui/layout.tsx';
import { Pager } from '#renderer/ui/Pager.tsx';
import { AttitudeMark, Sentence } from './Sentence.tsx';

const PAGE = 30;

interface Props {
  id: number;
  title: string;
  command: 'players.members' | 'players.relations';
  summary(tie: PlayerTie, name: string): ReactNode;
}

function KnownTies({ id, title, command, summary }: Props): ReactNode {
  const [offset, setOffset] = useState(0);
  const { data } = useRead(command, { id, offset, limit: PAGE }, { keep: true });
  if (!data?.total) return null;
  return (
    <Card title={title}>
      <ul className="bare stack tight">
        {data.ties.map((tie) => (
          <li key={`${tie.other.id} ${tie.outgoing} ${tie.type}`}>
            {summary(tie, data.name)} <span className="muted">{tie.rank}</span>
            {tie.note.markdown && (
              <div className="tie-note">
                <PlayerProse text={tie.note} />
              </div>
            )}
          </li>
        ))}
      </ul>
      <Pager total={data.total} offset={offset} limit={PAGE} onChange={setOffset} />
    </Card>
  );
}

function member({ other, attitude }: PlayerTie): ReactNode {
  return (
    <>
      <PlayerLink entry={other} /> <AttitudeMark attitude={attitude} />
    </>
  );
}

function relation(tie: PlayerTie, name: string): ReactNode {
  const link = <PlayerLink entry={tie.other} />;
  return (
    <Sentence relation={tie} from={tie.outgoing ? name : link} to={tie.outgoing ? link : name} />
  );
}

export function PlayerMembers({ id }: { id: number }): ReactNode {
  return <KnownTies key={id} id={id} title="Members" command="players.members" summary={member} />;
}

export function PlayerRelations({ id }: { id: number }): ReactNode {
  return (
    <KnownTies key={id} id={id} title="Relations" command="players.relations" summary={relation} />
  );
}
