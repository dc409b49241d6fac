import { IconFileOff, IconPlus, IconX } from '@tabler/icons-react';
import type { DragEvent, KeyboardEvent, ReactNode } from 'react';
import {
  add,
  addBehind,
  close,
  move,
  pathOf,
  show,
  showNext,
  type Tabs,
} from '#shared/model/tabs.ts';
import { useRead } from '#renderer/core/reads.ts';
import { useSignal } from '#renderer/core/signal.ts';
import { useScreens } from '#renderer/core/useFeatures.ts';
import { entryDrop } from '#renderer/ui/entryDrag.ts';
import { Face } from '#renderer/ui/Face.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { entryIdAt, entryPath } from '#renderer/ui/navigation.ts';
import { changeTabs, tabs } from '#renderer/ui/workspace.ts';
import { screenAt } from './destinations.ts';

const TAB = 'application/x-arbiter-tab';

function EntryTitle({ id }: { id: number }): ReactNode {
  const { data: entry } = useRead('entry.face', { id });
  if (entry === undefined) return null;
  const Name = entry?.trashed ? 's' : 'span';
  return (
    <>
      {entry ? <Face entry={entry} size={18} /> : <IconFileOff size={16} stroke={1.6} />}
      <Name className="clipped" title={entry?.trashed ? 'In the trash' : entry?.name}>
        {entry?.name ?? 'Deleted entry'}
      </Name>
    </>
  );
}

/** The face and name of the entry at a path, or else the icon and title of its screen. */
export function PathTitle({ path }: { path: string }): ReactNode {
  const screen = screenAt(useScreens(), path);
  const id = entryIdAt(path);
  if (id) return <EntryTitle id={id} />;
  return (
    <>
      {screen && <screen.icon size={16} stroke={1.6} />}
      <span className="clipped">{screen?.title ?? 'Arbiter'}</span>
    </>
  );
}

const KEYS: Record<string, (all: Tabs) => Tabs> = {
  ArrowLeft: (all) => showNext(all, -1),
  ArrowRight: (all) => showNext(all, 1),
  Delete: (all) => close(all, all.active),
};

function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
  const change = KEYS[event.key];
  if (!change || event.altKey) return;
  event.preventDefault();
  changeTabs(change);
  event.currentTarget.querySelector<HTMLElement>(`[data-tab="${tabs.get().active}"]`)?.focus();
}

function dropTab(event: DragEvent, index: number): void {
  const id = Number(event.dataTransfer.getData(TAB));
  if (id) changeTabs((all) => move(all, id, index));
}

const openDropped = entryDrop((entries) =>
  changeTabs((all) => entries.reduce((more, { id }) => addBehind(more, entryPath(id)), all)),
);

/** With the next frame, because measuring at once would lay the page out twice. */
function reveal(tab: HTMLElement | null): void {
  requestAnimationFrame(() =>
    tab?.parentElement?.scrollTo({ left: tab.offsetLeft - tab.parentElement.clientWidth / 2 }),
  );
}

export function TabStrip(): ReactNode {
  const { open, shown, active } = useSignal(tabs);
  return (
    <div className="tab-strip" {...openDropped}>
      <div role="tablist" aria-label="Open tabs" onKeyDown={onKeyDown}>
        {open.map((tab, index) => {
          const { id } = tab;
          const closeTab = (): void => changeTabs((all) => close(all, id));
          return (
            <div
              key={id}
              ref={id === active ? reveal : undefined}
              role="tab"
              tabIndex={id === active ? 0 : -1}
              aria-selected={id === active}
              data-tab={id}
              data-shown={shown.includes(id) || undefined}
              draggable
              onClick={() => changeTabs((all) => show(all, id))}
              onAuxClick={({ button }) => button === 1 && closeTab()}
              onDragStart={({ dataTransfer }) => dataTransfer.setData(TAB, String(id))}
              onDragOver={(event) =>
                event.dataTransfer.types.includes(TAB) && event.preventDefault()
              }
              onDrop={(event) => dropTab(event, index)}
            >
              <PathTitle path={pathOf(tab)} />
              {/* A tab can hold no button. The keyboard has Delete. */}
              <span
                className="close"
                aria-hidden
                title="Close the tab"
                onClick={(event) => {
                  event.stopPropagation();
                  closeTab();
                }}
              >
                <IconX size={13} />
              </span>
            </div>
          );
        })}
      </div>
      <IconButton label="New tab" icon={IconPlus} onClick={() => changeTabs((all) => add(all))} />
    </div>
  );
}
