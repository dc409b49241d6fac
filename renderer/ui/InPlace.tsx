import { IconPencil } from '@tabler/icons-react';
import {
  type FocusEvent,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from 'react';
import { drafts } from '#renderer/core/drafts.ts';
import { usePartOf } from '#renderer/core/signal.ts';

interface Props {
  /** As in "Edit Tags". */
  label: string;
  /** The value as it reads. Links and buttons in it keep working. */
  shown: ReactNode;
  /** What the controls edit. They stay on show while one of these has a draft. */
  bindings?: { key: string }[];
  startsOpen?: boolean;
  onOpen?(): void;
  onClose?(): void;
  /** The controls. The first takes the focus, and a picker opens. */
  children: ReactNode;
}

const CONTROLS =
  'input:not([type=hidden]), textarea, select, button:not([tabindex="-1"]), [contenteditable]';

export function useHasDraft(bindings: { key: string }[] = []): boolean {
  // A list keeps the name that is being typed in a draft of its own.
  const keys = bindings.flatMap(({ key }) => [key, `${key} unentered`]);
  return usePartOf(drafts, (all) => keys.some((key) => all.has(key)));
}

/** A value as text, which becomes its control on a click, and text again when the focus leaves. */
export function InPlace({
  label,
  shown,
  bindings,
  startsOpen = false,
  onOpen,
  onClose,
  children,
}: Props): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  const hasDraft = useHasDraft(bindings);
  const isEditing = isOpen || hasDraft;
  const box = useRef<HTMLDivElement>(null);
  const hasFocus = useRef(false);

  useEffect(() => {
    if (!isOpen || hasFocus.current) return;
    const control = box.current?.querySelector<HTMLElement>(CONTROLS);
    control?.focus();
    if (control?.matches('button[aria-haspopup]')) control.click();
  }, [isOpen]);

  // A control that goes away leaves the focus on its text, so that Tab goes on from there.
  useEffect(() => {
    if (isEditing) return;
    if (hasFocus.current && document.activeElement === document.body) box.current?.focus();
    hasFocus.current = false;
  }, [isEditing]);

  function stayOpen(): void {
    hasFocus.current = true;
    setOpen(true);
    onOpen?.();
  }

  function close(): void {
    setOpen(false);
    onClose?.();
  }

  function onBlur({ target }: FocusEvent): void {
    // When the whole window loses the focus, the typing may go on later.
    if (target === document.activeElement || target === box.current) return;
    hasFocus.current = false;
    const closeIfLeft = (): unknown => setTimeout(() => hasFocus.current || close());
    // Closing under a pressed pointer would move what is being clicked.
    if (document.querySelector(':active'))
      addEventListener('pointerup', closeIfLeft, { once: true });
    else closeIfLeft();
  }

  function onKeyDown({ key, target, defaultPrevented }: KeyboardEvent): void {
    const control = target as Element;
    if (defaultPrevented || !box.current?.contains(control)) return;
    if (key !== 'Escape' && !(key === 'Enter' && control.matches('input.input'))) return;
    if (!control.matches('[aria-invalid=true], [data-expanded]')) close();
  }

  if (isEditing)
    return (
      <div
        ref={box}
        className="in-place editing"
        tabIndex={-1}
        onFocus={({ target, currentTarget }) => target !== currentTarget && stayOpen()}
        onInput={stayOpen}
        onBlur={onBlur}
        onKeyDown={onKeyDown}
      >
        {children}
      </div>
    );
  return (
    <div
      ref={box}
      className="in-place"
      tabIndex={-1}
      onClick={({ target }) => {
        const isSelecting = getSelection()?.type === 'Range';
        if (!isSelecting && !(target as Element).closest('a, button, input')) setOpen(true);
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || event.target !== event.currentTarget) return;
        event.preventDefault();
        setOpen(true);
      }}
    >
      <div>{shown}</div>
      <button
        type="button"
        className="plain"
        aria-label={`Edit ${label}`}
        onClick={() => setOpen(true)}
      >
        <IconPencil size={13} />
      </button>
    </div>
  );
}
