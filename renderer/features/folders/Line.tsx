import { IconChevronRight, IconEye, IconFolder, IconFolderOpen } from '@tabler/icons-react';
import { type ComponentProps, memo, type MouseEvent, type ReactNode, useRef } from 'react';
import type { TreeRow } from '#shared/features/folders/commands.ts';
import { kindOfHeading } from '#shared/features/folders/kinds.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { useSignal } from '#renderer/core/signal.ts';
import { KIND_ICONS } from '#renderer/ui/navigation.ts';
import { Face } from '#renderer/ui/Face.tsx';
import { activate, rename } from './actions.ts';
import {
  canOpen,
  isKind,
  setOpen,
  goTo,
  goToItem,
  inTurn,
  isFolder,
  renaming,
  toggleSelected,
} from './state.ts';

export const LINE_HEIGHT = 26;
const INDENT = 14;
/** Deeper lines are not indented further, so that their names still show. */
const MAX_INDENTS = 9;

export const lineId = (line: number): string => `folder-line-${line}`;

function NameBox({ row }: { row: TreeRow }): ReactNode {
  const ending = useRef(false);

  async function end(box: HTMLInputElement, name: string): Promise<void> {
    if (ending.current) return;
    ending.current = true;
    const changed = name !== '' && name !== row.name;
    // A refused name stays in the box, to be mended.
    if (changed && !(await rename(row, name))) return void (ending.current = false);
    const hadFocus = document.activeElement === box;
    if (hadFocus) box.closest<HTMLElement>('[role=tree]')?.focus();
    renaming.set(null);
    if (hadFocus) inTurn(() => goToItem(row));
  }
  return (
    <input
      className="grow"
      aria-label="New name"
      defaultValue={row.name}
      autoFocus
      onFocus={({ target }) => target.select()}
      onClick={(event) => event.stopPropagation()}
      onContextMenu={(event) => event.stopPropagation()}
      onBlur={({ target }) => void end(target, target.value.trim())}
      onKeyDown={({ key, currentTarget: box, nativeEvent }) => {
        if (key === 'Enter' && !nativeEvent.isComposing) void end(box, box.value.trim());
        if (key === 'Escape') void end(box, row.name);
      }}
    />
  );
}

/** Memoized, because every line is drawn again when the cursor moves or the tree scrolls. */
const Content = memo(function Content({
  row,
  isOpen,
  isRenamed,
}: {
  row: TreeRow;
  isOpen: boolean;
  isRenamed: boolean;
}): ReactNode {
  const FolderIcon = isOpen ? IconFolderOpen : IconFolder;
  const kind = isKind(row) ? kindOfHeading(row.id) : undefined;
  const Glyph = kind ? KIND_ICONS[kind] : FolderIcon;
  const indent = Math.min(row.level - 1, MAX_INDENTS) * INDENT;

  // A click on the rest of a place's line opens its page.
  function toggle(event: MouseEvent): void {
    event.stopPropagation();
    setOpen([row.id], !isOpen);
  }
  return (
    <>
      <span className="guides" style={{ width: indent }} />
      <IconChevronRight className="twisty" size={13} onClick={toggle} />
      {row.kind === 'folder' ? (
        <Glyph className="muted" size={18} stroke={1.4} />
      ) : (
        <Face entry={{ ...row, kind: row.kind }} size={18} />
      )}
      {isRenamed ? <NameBox row={row} /> : <span className="grow clipped">{row.name}</span>}
      {row.visibility === 'players' && <IconEye className="muted" size={13} />}
    </>
  );
});

interface Props extends ComponentProps<'div'> {
  row: TreeRow;
  line: number;
  isOpen: boolean;
}

export function Line({ row, line, isOpen, ...more }: Props): ReactNode {
  const renamed = useSignal(renaming);
  const isRenamed = renamed?.id === row.id && renamed.kind === row.kind;
  const revealed = row.visibility === 'players';

  function onClick({ shiftKey, ctrlKey, metaKey }: MouseEvent): void {
    const select = shiftKey ? 'range' : ctrlKey || metaKey ? 'keep' : 'line';
    inTurn(async () => {
      await goTo(line, select);
      if (select === 'keep') toggleSelected(row);
      if (select === 'line') activate(row);
    });
  }

  return (
    <div
      {...more}
      data-entry-id={isFolder(row) ? undefined : row.id}
      role="treeitem"
      id={lineId(line)}
      aria-label={row.name}
      aria-description={revealed ? 'Revealed to players' : undefined}
      aria-level={row.level}
      aria-posinset={row.position}
      aria-setsize={row.siblings}
      aria-expanded={canOpen(row) ? isOpen : undefined}
      title={row.name}
      data-holds={row.holds ? formatNumber(row.holds) : undefined}
      draggable={!isRenamed}
      style={{ top: line * LINE_HEIGHT, height: LINE_HEIGHT }}
      onClick={onClick}
    >
      <Content row={row} isOpen={isOpen} isRenamed={isRenamed} />
    </div>
  );
}
