import { IconChevronRight, IconEye, IconFolder, IconFolderOpen } from '@tabler/icons-react';
import { type ComponentProps, memo, type MouseEvent, type ReactNode, useRef } from 'react';
import type { TreeRow } from '#shared/features/folders/commands.ts';
import { kindOfHeading } from '#shared/features/folders/kinds.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { useSignal } from '#renderer/core/signal.ts';
import { discardDraft } from '#renderer/core/drafts.ts';
import { useDraft } from '#renderer/core/useDraft.ts';
import { KIND_ICONS } from '#renderer/ui/navigation.ts';
import { Face } from '#renderer/ui/Face.tsx';
import { DraftProblem } from '#renderer/ui/DraftProblem.tsx';
import { activate, rename } from './actions.ts';
import {
  canOpen,
  goTo,
  goToItem,
  inTurn,
  isFolder,
  isKind,
  listFor,
  renaming,
  setOpen,
  toggleSelected,
} from './state.ts';

export const LINE_HEIGHT = 26;
const INDENT = 14;
/** Deeper lines are not indented further, so that their names still show. */
const MAX_INDENTS = 9;

export const lineId = (line: number): string => `folder-line-${line}`;

function NameBox({ row }: { row: TreeRow }): ReactNode {
  const box = useRef<HTMLInputElement>(null);
  const key = `name of ${listFor(row)} ${row.id}`;
  const draft = useDraft(
    `New name of ${row.name}`,
    { key, value: row.name, save: (name) => rename(row, name).then(close) },
    { format: (name) => name, parse: (typed: string) => typed.trim() || row.name, deferred: true },
  );

  function close(): void {
    // The name may be saved after the box has gone, and another is open by then.
    if (!box.current) return;
    const hadFocus = document.activeElement === box.current;
    if (hadFocus) box.current.closest<HTMLElement>('[role=tree]')?.focus();
    renaming.set(null);
    if (hadFocus) inTurn(() => goToItem(row));
  }

  function cancel(): void {
    discardDraft(key);
    close();
  }

  // A refused name stays in the box, to be mended.
  const end = (): unknown =>
    ['', row.name].includes(draft.typed.trim()) ? cancel() : draft.state?.editor?.save();

  return (
    <span className="field grow" onClick={(event) => event.stopPropagation()}>
      <input
        ref={box}
        aria-label="New name"
        autoFocus
        value={draft.typed}
        onChange={({ target }) => draft.change(target.value)}
        onFocus={({ target }) => target.select()}
        onContextMenu={(event) => event.stopPropagation()}
        onBlur={end}
        onKeyDown={(event) => {
          if (event.key === 'Enter' && !event.nativeEvent.isComposing) end();
          if (event.key === 'Escape') cancel();
        }}
      />
      <DraftProblem state={draft.state} />
    </span>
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
