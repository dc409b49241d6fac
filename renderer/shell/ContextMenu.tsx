import { Menu } from '@mantine/core';
import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { ShortcutName } from '#shared/contract/shortcuts.ts';
import {
  add,
  close,
  closeOthers,
  move,
  pathOf,
  reopen,
  showAlone,
  showBeside,
  tabOf,
  type Tabs,
} from '#shared/model/tabs.ts';
import { useRead } from '#renderer/core/reads.ts';
import { useSignal } from '#renderer/core/signal.ts';
import { useSlot } from '#renderer/core/useFeatures.ts';
import { Each } from '#renderer/ui/Each.tsx';
import { entryIdAt } from '#renderer/ui/navigation.ts';
import { useLoaded } from '#renderer/ui/onDemand.tsx';
import { PointMenu } from '#renderer/ui/PointMenu.tsx';
import { KeyHint } from '#renderer/ui/shortcuts.tsx';
import { changeTabs, openBeside, openInTab, tabs } from '#renderer/ui/workspace.ts';

export type MenuSubject = { path: string } | { tabId: number };

function LinkItems({ path }: { path: string }): ReactNode {
  return (
    <>
      <Menu.Item onClick={() => navigate(path)}>Open</Menu.Item>
      <Menu.Item onClick={() => openInTab(path)}>Open in a new tab</Menu.Item>
      <Menu.Item onClick={() => openBeside(path)}>Open at the side</Menu.Item>
    </>
  );
}

function TabItems({ id }: { id: number }): ReactNode {
  const all = useSignal(tabs);
  const index = all.open.findIndex((tab) => tab.id === id);
  const item = (label: string, change: (tabs: Tabs) => Tabs, key?: ShortcutName): ReactNode => (
    <Menu.Item rightSection={key && <KeyHint name={key} />} onClick={() => changeTabs(change)}>
      {label}
    </Menu.Item>
  );
  return (
    <>
      {!all.shown.includes(id) && item('Show at the side', (now) => showBeside(now, id))}
      {all.shown.length > 1 && item('Show alone', (now) => showAlone(now, id))}
      {item('Open again in a new tab', (now) => add(now, pathOf(tabOf(now, id))))}
      {index > 0 && item('Move left', (now) => move(now, id, index - 1))}
      {index < all.open.length - 1 && item('Move right', (now) => move(now, id, index + 1))}
      <Menu.Divider />
      {item('Close the tab', (now) => close(now, id), 'closeTab')}
      {all.open.length > 1 && item('Close the other tabs', (now) => closeOthers(now, id))}
      {all.closed.length > 0 && item('Reopen the last closed tab', reopen, 'reopenTab')}
    </>
  );
}

interface Props {
  subject: MenuSubject;
  x: number;
  y: number;
  onClose(): void;
}

export function ContextMenu({ subject, ...place }: Props): ReactNode {
  const id = 'path' in subject ? entryIdAt(subject.path) : undefined;
  const { data: entry, isLoading } = useRead('entry.get', { id: id ?? 0 }, { enabled: !!id });
  const entryItems = useSlot('entryMenuItems');
  // The menu opens whole, so that no item moves under the pointer.
  if (!useLoaded(entryItems) || isLoading) return null;
  return (
    <PointMenu label={entry?.name ?? 'Menu'} {...place}>
      {'path' in subject ? <LinkItems path={subject.path} /> : <TabItems id={subject.tabId} />}
      {entry && <Each of={entryItems} props={{ entry }} />}
    </PointMenu>
  );
}
