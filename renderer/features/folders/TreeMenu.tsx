import { Menu } from '@mantine/core';
import type { ReactNode } from 'react';
import type { TreeRow } from '#shared/features/folders/commands.ts';
import { kindOfHeading } from '#shared/features/folders/kinds.ts';
import { BUILT_IN_KINDS, KINDS } from '#shared/model/kinds.ts';
import { act } from '#renderer/core/writes.ts';
import { entryPath, newName } from '#renderer/ui/navigation.ts';
import { openBeside, openInTab } from '#renderer/ui/workspace.ts';
import { KeyHint } from '#renderer/ui/shortcuts.tsx';
import { useKindChoices } from '#renderer/features/templates/index.ts';
import { PointMenu } from '#renderer/ui/PointMenu.tsx';
import { duplicate, newEntry, newFolder, remove } from './actions.ts';
import {
  chosenWith,
  holderAt,
  isKind,
  treeBy,
  inTurn,
  isFolder,
  moving,
  renaming,
} from './state.ts';

export interface MenuPlace {
  x: number;
  y: number;
  /** Left out, the menu is that of the top level. */
  row?: TreeRow;
}

function Submenu({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Menu.Sub>
      <Menu.Sub.Target>
        <Menu.Sub.Item>{label}</Menu.Sub.Item>
      </Menu.Sub.Target>
      <Menu.Sub.Dropdown mah="90vh" style={{ overflowY: 'auto' }}>
        {children}
      </Menu.Sub.Dropdown>
    </Menu.Sub>
  );
}

function RowItems({ row }: { row: TreeRow }): ReactNode {
  const kinds = useKindChoices();
  const items = chosenWith(row);
  const onlyEntries = items.folderIds.length === 0;
  const isOne = items.ids.length + items.folderIds.length === 1;
  return (
    <>
      <Menu.Divider />
      {isOne && !isFolder(row) && (
        <>
          <Menu.Item onClick={() => openInTab(entryPath(row.id))}>Open in a new tab</Menu.Item>
          <Menu.Item onClick={() => openBeside(entryPath(row.id))}>Open at the side</Menu.Item>
        </>
      )}
      {isOne && (
        <Menu.Item
          rightSection={<KeyHint name="renameInTree" />}
          onClick={() => inTurn(() => renaming.set(row))}
        >
          Rename
        </Menu.Item>
      )}
      <Menu.Item rightSection={<KeyHint name="moveToFolder" />} onClick={() => moving.set(items)}>
        Move to…
      </Menu.Item>
      {onlyEntries && (
        <>
          <Menu.Item onClick={() => void duplicate(items.ids)}>Duplicate</Menu.Item>
          <Submenu label="Change kind">
            {kinds.map(({ key, name, give }) => (
              <Menu.Item key={key} onClick={() => void give(items.ids)}>
                {name}
              </Menu.Item>
            ))}
          </Submenu>
        </>
      )}
      <Menu.Divider />
      <Menu.Item onClick={() => void act('folder.reveal', { ...items, visibility: 'players' })}>
        {onlyEntries ? 'Reveal to players' : 'Reveal all to players'}
      </Menu.Item>
      <Menu.Item onClick={() => void act('folder.reveal', { ...items, visibility: 'hidden' })}>
        {onlyEntries ? 'Hide from players' : 'Hide all from players'}
      </Menu.Item>
      <Menu.Divider />
      <Menu.Item
        rightSection={<KeyHint name="deleteInTree" />}
        onClick={() => inTurn(() => remove(items))}
      >
        {onlyEntries ? 'Move to the trash' : 'Delete, and trash its entries'}
      </Menu.Item>
    </>
  );
}

export function TreeMenu({ x, y, row, onClose }: MenuPlace & { onClose(): void }): ReactNode {
  const holderId = row ? holderAt(row) : null;
  const by = treeBy();
  const usual = {
    folder: 'note',
    place: 'place',
    kind: kindOfHeading(holderId) ?? 'note',
  } as const;
  const first = BUILT_IN_KINDS.find((kind) => kind === usual[by]);
  return (
    <PointMenu label="Folder menu" x={x} y={y} onClose={onClose}>
      {first && (
        <Menu.Item onClick={() => void newEntry(first, holderId)}>{newName(first)}</Menu.Item>
      )}
      <Submenu label="New entry">
        {BUILT_IN_KINDS.map((kind) => (
          <Menu.Item key={kind} onClick={() => void newEntry(kind, holderId)}>
            {KINDS[kind].name}
          </Menu.Item>
        ))}
      </Submenu>
      {by === 'folder' && (
        <Menu.Item onClick={() => inTurn(() => newFolder(holderId))}>New folder</Menu.Item>
      )}
      {row && !isKind(row) && <RowItems row={row} />}
    </PointMenu>
  );
}
