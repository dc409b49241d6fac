import { IconChevronDown, IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';

export function Disclosure({
  open,
  onToggle,
  children,
}: {
  open: boolean;
  onToggle(): void;
  children: ReactNode;
}): ReactNode {
  const Glyph = open ? IconChevronDown : IconChevronRight;
  return (
    <button
      type="button"
      className="plain disclosure row grow"
      aria-expanded={open}
      onClick={onToggle}
    >
      <Glyph size={14} className="muted" />
      {children}
    </button>
  );
}
