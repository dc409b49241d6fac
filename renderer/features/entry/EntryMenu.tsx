import { ActionIcon, Menu } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { EntryHead } from '#shared/model/entry.ts';
import { act } from '#renderer/core/writes.ts';
import { entryPath, playerPath } from '#renderer/ui/navigation.ts';
import { duplicate, PinItem } from '#renderer/features/folders/index.ts';
import { EntryMenuItems } from '#renderer/features/play/index.ts';
import { templatePath } from '#renderer/features/templates/index.ts';
import { openExport } from '#renderer/features/transfer/index.ts';
import { openBeside } from '#renderer/ui/workspace.ts';
import { History } from '#renderer/features/writing/index.ts';

async function makeTemplate(entryId: number): Promise<void> {
  const entry = await act('entry.get', { id: entryId });
  if (!entry) return;
  const { kind, name, body, fields, tags } = entry;
  const id = await act('template.add', {
    kind,
    name,
    body,
    tags,
    fields: fields.map((field) => field.name),
  });
  if (id) navigate(templatePath(id));
}

export function EntryMenu({ entry }: { entry: EntryHead }): ReactNode {
  const [showsHistory, setShowsHistory] = useState(false);
  const { id } = entry;
  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <ActionIcon aria-label="More for this entry">
            <IconDots size={18} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <PinItem id={id} />
          <Menu.Item onClick={() => openBeside(entryPath(id))}>Open at the side</Menu.Item>
          <Menu.Item onClick={() => setShowsHistory(true)}>History</Menu.Item>
          <Menu.Item
            disabled={entry.visibility !== 'players'}
            onClick={() => navigate(playerPath(id))}
          >
            See it as players do
          </Menu.Item>
          <Menu.Item onClick={() => void duplicate([id])}>Duplicate</Menu.Item>
          {entry.kind !== 'custom' && (
            <Menu.Item onClick={() => void makeTemplate(id)}>Make a template of it</Menu.Item>
          )}
          <EntryMenuItems entry={entry} />
          <Menu.Item onClick={() => openExport({ chosen: { ids: [id] } })}>Export…</Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {showsHistory && <History entry={entry} onClose={() => setShowsHistory(false)} />}
    </>
  );
}
