import { ActionIcon, Menu } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { type Rank, rankName } from '#shared/features/relations/commands.ts';
import type { EntryHead } from '#shared/model/entry.ts';
import { countOf, formatNumber } from '#shared/text/numbers.ts';
import { bindRow } from '#renderer/core/bindings.ts';
import { call } from '#renderer/core/connection.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { textCodec } from '#renderer/ui/codecs.ts';
import { Field } from '#renderer/ui/fields.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { OfferedList } from '#renderer/ui/offers.tsx';
import { OrderButtons } from '#renderer/ui/OrderButtons.tsx';

/** Saved whole, because "Knight Commander" would pass through "Knight", which may be taken. */
const nameCodec = { ...textCodec(rankName), deferred: true };

/** A rank that somebody holds asks where they are to go. */
function RemoveRank({ rank, ranks }: { rank: Rank; ranks: Rank[] }): ReactNode {
  const label = `Remove the rank ${rank.name}`;
  const remove = (heirId?: number): void => void act('rank.remove', { id: rank.id, heirId });
  if (rank.members === 0 || ranks.length === 1)
    return <IconButton label={label} icon={IconX} onClick={remove} />;
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <ActionIcon aria-label={label} title={label} size="sm">
          <IconX size={15} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown className="scrolls">
        <Menu.Label>Remove it, and give its {countOf(rank.members, 'member')}</Menu.Label>
        <Menu.Item onClick={() => remove()}>No rank</Menu.Item>
        {ranks
          .filter((heir) => heir !== rank)
          .map((heir) => (
            <Menu.Item key={heir.id} onClick={() => remove(heir.id)}>
              {heir.name}
            </Menu.Item>
          ))}
      </Menu.Dropdown>
    </Menu>
  );
}

export function Ranks({ entry }: { entry: EntryHead }): ReactNode {
  const { data: ranks } = useRead('rank.list', { id: entry.id });
  if (!ranks) return null;
  return (
    <OfferedList
      title="Ranks"
      noun="rank"
      entryId={entry.id}
      isEmpty={ranks.length === 0}
      onAdd={(name) => call('rank.add', { entryId: entry.id, name })}
    >
      {ranks.length === 0 && <p className="muted">Name the highest first, then work down.</p>}
      <ol className="bare">
        {ranks.map((rank, index) => (
          <li key={rank.id} className="row touchable" style={{ gap: 0 }}>
            <div className="grow">
              <Field
                label={`Name of rank ${index + 1}`}
                className="quiet rank-name"
                binding={bindRow<string>('rank.update', rank, 'name')}
                codec={nameCodec}
              />
            </div>
            <span className="on-touch">
              {' '}
              <OrderButtons
                name={rank.name}
                isFirst={index === 0}
                isLast={index === ranks.length - 1}
                onMove={(by) => act('rank.move', { id: rank.id, way: by < 0 ? 'up' : 'down' })}
              />
              <RemoveRank rank={rank} ranks={ranks} />
            </span>
            <span className="muted small rank-count" title={countOf(rank.members, 'member')}>
              {formatNumber(rank.members)}
            </span>
          </li>
        ))}
      </ol>
    </OfferedList>
  );
}
