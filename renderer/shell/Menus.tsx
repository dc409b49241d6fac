// What the mouse's other buttons and the modifier keys do on any link, row or tab.
import { useWindowEvent } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { entryAt } from '#renderer/ui/entryDrag.ts';
import { entryPath } from '#renderer/ui/navigation.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { pressedAmong } from '#renderer/ui/shortcuts.tsx';
import { openBeside, openInTab } from '#renderer/ui/workspace.ts';
import type { MenuSubject } from './ContextMenu.tsx';

const ContextMenu = onDemand(async () => (await import('./ContextMenu.tsx')).ContextMenu);

/** These have the system's own menu, with its spelling and pasting. */
const TEXT_BOXES = 'input:not([type=checkbox]), textarea';

const linkAt = (target: EventTarget | null): string | undefined =>
  target instanceof Element
    ? target.closest('a[href^="#/"]')?.getAttribute('href')?.slice(1)
    : undefined;

function pathAt(target: EventTarget | null): string | undefined {
  const id = entryAt(target);
  return linkAt(target) ?? (id ? entryPath(id) : undefined);
}

function subjectAt(target: Element): MenuSubject | undefined {
  if (target.closest(TEXT_BOXES)) return undefined;
  const tab = target.closest<HTMLElement>('[data-tab]');
  if (tab) return { tabId: Number(tab.dataset.tab) };
  const path = pathAt(target) ?? linkAt(target.closest('tr')?.querySelector('th a') ?? null);
  return path ? { path } : undefined;
}

function take(event: Event, path: string | undefined, open: (path: string) => void): void {
  if (!path || event.defaultPrevented) return;
  event.preventDefault();
  event.stopPropagation();
  open(path);
}

export function Menus(): ReactNode {
  const [menu, setMenu] = useState<{ subject: MenuSubject; x: number; y: number }>();

  function openMenu(event: Event, point?: { x: number; y: number }): void {
    const { target } = event;
    if (event.defaultPrevented || !(target instanceof Element)) return;
    const subject = subjectAt(target);
    if (!subject) return;
    event.preventDefault();
    const { left, bottom } = target.getBoundingClientRect();
    setMenu({ subject, ...(point ?? { x: left, y: bottom }) });
  }

  useWindowEvent('contextmenu', (event) => openMenu(event, { x: event.x, y: event.y }));
  useWindowEvent('keydown', (event) => pressedAmong(event, { menu: true }) && openMenu(event));
  useWindowEvent(
    'click',
    (event) => (event.ctrlKey || event.metaKey) && take(event, linkAt(event.target), openInTab),
    { capture: true },
  );
  useWindowEvent(
    'click',
    (event) => event.shiftKey && take(event, linkAt(event.target), openBeside),
  );
  useWindowEvent(
    'auxclick',
    (event) => event.button === 1 && take(event, pathAt(event.target), openInTab),
  );

  return (
    menu && <ContextMenu key={`${menu.x} ${menu.y}`} {...menu} onClose={() => setMenu(undefined)} />
  );
}
