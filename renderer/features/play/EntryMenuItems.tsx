import { Menu } from '@mantine/core';
import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { EntryHead } from '#shared/model/entry.ts';
import { act } from '#renderer/core/writes.ts';
import { documentFor, printPath } from '#renderer/features/print/index.ts';

/** The ways in which an entry gets to the table. */
export function EntryMenuItems({ entry }: { entry: EntryHead }): ReactNode {
  const { id, kind, picture, visibility } = entry;
  return (
    <>
      <Menu.Divider />
      <Menu.Item onClick={() => void act('screen.show', { id })}>
        {visibility === 'players' ? 'Show' : 'Reveal and show'} on the player screen
      </Menu.Item>
      {picture && kind !== 'map' && (
        <Menu.Item onClick={() => void act('screen.show', { id, pictureOnly: true })}>
          Show only its picture there
        </Menu.Item>
      )}
      <Menu.Item onClick={() => navigate(printPath({ document: documentFor(kind), ids: [id] }))}>
        Print…
      </Menu.Item>
    </>
  );
}
