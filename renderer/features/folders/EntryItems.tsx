import { Menu } from '@mantine/core';
import type { ReactNode } from 'react';
import type { EntryHead } from '#shared/model/entry.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { duplicate, moveToFolder, remove } from './actions.ts';

export function PinItem({ id }: { id: number }): ReactNode {
  const pinned = useRead('pinned.list', {}).data?.some((other) => other.id === id) ?? false;
  return (
    <Menu.Item onClick={() => void act('pinned.set', { id, pinned: !pinned })}>
      {pinned ? 'Unpin' : 'Pin to the sidebar'}
    </Menu.Item>
  );
}

/** What can be done to an entry without opening it. */
export function EntryItems({ entry }: { entry: EntryHead }): ReactNode {
  const { id } = entry;
  const ids = [id];
  const revealed = entry.visibility === 'players';
  if (entry.trashed) return null;
  return (
    <>
      <Menu.Divider />
      <PinItem id={id} />
      <Menu.Item onClick={() => moveToFolder(ids)}>Move to a folder…</Menu.Item>
      <Menu.Item onClick={() => void duplicate(ids)}>Duplicate</Menu.Item>
      <Menu.Item
        onClick={() =>
          void act('entry.reveal', { ids, visibility: revealed ? 'hidden' : 'players' })
        }
      >
        {revealed ? 'Hide from players' : 'Reveal to players'}
      </Menu.Item>
      <Menu.Divider />
      <Menu.Item onClick={() => void remove({ ids, folderIds: [] })}>Move to the trash</Menu.Item>
    </>
  );
}
