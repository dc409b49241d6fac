import { Button, Menu } from '@mantine/core';
import { IconBolt } from '@tabler/icons-react';
import { groupBy } from 'es-toolkit';
import { type ReactNode } from 'react';
import { useRead } from '#renderer/core/reads.ts';
import { openDeed } from './openDeed.ts';

export function ActMenu({ actorId }: { actorId: number }): ReactNode {
  const { data: deeds = [] } = useRead('deed.list', { actorId });
  if (deeds.length === 0) return null;
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button leftSection={<IconBolt size={15} />}>Act</Button>
      </Menu.Target>
      <Menu.Dropdown
        className="act-menu"
        style={{ columnCount: Math.min(3, Math.ceil(deeds.length / 10)) }}
      >
        {Object.entries(groupBy(deeds, ({ group }) => group)).map(([group, members]) => (
          <div key={group} role="group" aria-label={group}>
            <Menu.Label>{group}</Menu.Label>
            {members.map(({ id, title, about }) => (
              <Menu.Item key={id} title={about} onClick={() => openDeed(id, actorId)}>
                {title}
              </Menu.Item>
            ))}
          </div>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
