import { ActionIcon, Menu } from '@mantine/core';
import { IconTransfer } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { openExport, openImport } from './dialogs.ts';

export function TransferMenu(): ReactNode {
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <ActionIcon aria-label="Import or export" title="Import or export">
          <IconTransfer size={18} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item onClick={openImport}>Import…</Menu.Item>
        <Menu.Item onClick={() => openExport()}>Export…</Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
