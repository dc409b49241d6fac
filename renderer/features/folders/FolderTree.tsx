import { useVirtualizer } from '@tanstack/react-virtual';
import { mapValues } from 'es-toolkit';
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import type { TreeRow } from '#shared/features/folders/commands.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { useRead } from '#renderer/core/reads.ts';
import { usePartOf, useSignal } from '#renderer/core/signal.ts';
import { arrangement, keepArrangement } from '#renderer/ui/arrangement.ts';
import { pressedAmong } from '#renderer/ui/shortcuts.tsx';
import { showEntry } from './actions.ts';
import { onTreeKey } from './keys.ts';
import { Line, LINE_HEIGHT, lineId } from './Line.tsx';
import {
  cursor,
  canOpen,
  holderAt,
  resetTree,
  treeBy,
  TREES,
  goTo,
  inTurn,
  isFolder,
  isSelected,
  listFor,
  pageAround,
  renaming,
  rowNear,
  selection,
} from './state.ts';
import { type MenuPlace, TreeMenu } from './TreeMenu.tsx';
import { useDragging } from './useDragging.ts';
import './folders.css';

function closeAll(): Promise<void> {
  keepArrangement({ [TREES[treeBy()].kept]: [] });
  return goTo(0, 'keep');
}

/** Only the lines in view are fetched and drawn. `entryId` is the entry on screen, if any. */
export function FolderTree({ entryId }: { entryId?: number }): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const open = new Set(usePartOf(arrangement, (kept) => kept[TREES[treeBy()].kept]));
  const at = useSignal(cursor);
  const chosen = useSignal(selection);
  const selected = useMemo(() => mapValues(chosen, (ids) => new Set(ids)), [chosen]);
  const [menu, setMenu] = useState<MenuPlace>();
  const dragging = useDragging();

  const [topLine, setTopLine] = useState(0);
  const { data: page } = useRead('folder.tree', pageAround(topLine), { keep: true });
  const total = page?.total ?? 0;
  const virtualizer = useVirtualizer({
    count: total,
    getScrollElement: () => scroller.current,
    estimateSize: () => LINE_HEIGHT,
    overscan: 8,
    onChange: ({ range }) => setTopLine(range?.startIndex ?? 0),
  });
  const lines = virtualizer.getVirtualItems().flatMap(({ index: line }) => {
    const row = page?.rows[line - page.offset];
    return row ? [{ line, row }] : [];
  });

  // The cursor can be ahead of the lines, just after a folder has opened.
  const reachable = at.line < total;
  useEffect(() => {
    if (reachable) virtualizer.scrollToIndex(at.line);
  }, [at, reachable, virtualizer]);

  // What is selected in one tree means nothing in the next.
  useEffect(() => resetTree, []);
  useEffect(() => {
    if (entryId) inTurn(() => showEntry(entryId));
  }, [entryId]);

  function openMenu(event: MouseEvent, row?: TreeRow, line = 0): void {
    event.preventDefault();
    event.stopPropagation();
    const place = { x: event.clientX, y: event.clientY, row };
    inTurn(async () => {
      if (row) await goTo(line, isSelected(row) ? 'keep' : 'line');
      setMenu(place);
    });
  }

  function openMenuUnder(element: Element, row?: TreeRow): void {
    const { left, top } = element.getBoundingClientRect();
    setMenu({ x: left + LINE_HEIGHT, y: top + LINE_HEIGHT, row });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget) return;
    if (!pressedAmong(event, { menu: true })) return onTreeKey(event);
    event.preventDefault();
    inTurn(async () => {
      const { line, row } = await rowNear(cursor.get().line);
      const element = document.getElementById(lineId(line)) ?? scroller.current;
      if (element) openMenuUnder(element, row);
    });
  }

  const count = chosen.ids.length + chosen.folderIds.length;
  const note =
    dragging.over === undefined ? count > 1 && `${formatNumber(count)} selected` : 'Top level';
  return (
    <div
      className="folders"
      data-over={dragging.over === null || undefined}
      {...dragging.target(null)}
    >
      <div className="row tools muted small">
        <button
          type="button"
          className="plain"
          aria-haspopup="menu"
          onClick={({ currentTarget }) => openMenuUnder(currentTarget)}
        >
          New…
        </button>
        <span className="grow" role="status">
          {note}
        </span>
        {open.size > 0 && (
          <button type="button" className="plain" onClick={() => void closeAll()}>
            Fold all
          </button>
        )}
      </div>
      {page?.total === 0 && <p className="muted small">Your entries will be listed here.</p>}
      <div
        ref={scroller}
        role="tree"
        tabIndex={0}
        aria-label={`Entries by ${treeBy()}`}
        aria-multiselectable
        aria-activedescendant={
          lines.some(({ line }) => line === at.line) ? lineId(at.line) : undefined
        }
        onKeyDown={onKeyDown}
        onContextMenu={openMenu}
        // The box of a name must not come back with its line, and take the focus.
        onWheel={() => renaming.get() && scroller.current?.focus()}
      >
        <div style={{ height: virtualizer.getTotalSize() }}>
          {lines.map(({ line, row }) => (
            <Line
              key={`${listFor(row)} ${row.id}`}
              row={row}
              line={line}
              isOpen={canOpen(row) && open.has(row.id)}
              aria-selected={selected[listFor(row)].has(row.id)}
              aria-current={!isFolder(row) && row.id === entryId ? 'page' : undefined}
              data-cursor={line === at.line || undefined}
              data-over={(dragging.over && dragging.over === holderAt(row)) || undefined}
              onContextMenu={(event) => openMenu(event, row, line)}
              {...dragging.source(row)}
              {...dragging.target(holderAt(row))}
            />
          ))}
        </div>
      </div>
      {menu && (
        <TreeMenu key={`${menu.x} ${menu.y}`} {...menu} onClose={() => setMenu(undefined)} />
      )}
    </div>
  );
}
