import { Menu, useMantineColorScheme } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { act } from '#renderer/core/writes.ts';
import { PointMenu } from '#renderer/ui/PointMenu.tsx';
import { dialog } from '#renderer/ui/dialog.ts';
import { COLOUR_SCHEMES, perform } from './actions.ts';

export function CampaignMenu({ under, onClose }: { under: DOMRect; onClose(): void }): ReactNode {
  const { colorScheme } = useMantineColorScheme();
  return (
    <PointMenu label="Campaign" x={under.left} y={under.bottom} onClose={onClose}>
      <Menu.Item onClick={() => dialog.set('campaign')}>Name and date…</Menu.Item>
      <Menu.Item onClick={() => perform('new')}>New campaign…</Menu.Item>
      <Menu.Item onClick={() => perform('open')}>Open campaign…</Menu.Item>
      <Menu.Item onClick={() => perform('close')}>Close campaign</Menu.Item>
      <Menu.Divider />
      {COLOUR_SCHEMES.map(([scheme, label]) => (
        <Menu.Item
          key={scheme}
          onClick={() => void act('app.prefer', { colours: scheme })}
          rightSection={scheme === colorScheme && <IconCheck size={14} />}
        >
          {label}
        </Menu.Item>
      ))}
    </PointMenu>
  );
}
