import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { LinkButton } from '#renderer/ui/LinkButton.tsx';
import { setBuilding, useBuilding } from './building.ts';

interface Props {
  entryId: number;
  system: string;
  /** The name of the rule system. */
  name: string;
  children: ReactNode;
}

/** Swaps a stat block for its builder, or back. The focus goes along to the toggle on the other one. */
export function BuilderToggle({ entryId, system, name, children }: Props): ReactNode {
  const isOpen = useBuilding(entryId).includes(system);
  const id = `builder-${entryId}-${system}`;
  return (
    <LinkButton
      id={id}
      aria-label={`${isOpen ? 'Done editing' : 'Edit the sheet'}: ${name}`}
      onClick={() => {
        flushSync(() => setBuilding(entryId, system, !isOpen));
        document.getElementById(id)?.focus();
      }}
    >
      {children}
    </LinkButton>
  );
}
