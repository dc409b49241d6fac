import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { type DeedRequest, openDeed } from './openDeed.ts';

type Props = Omit<DeedRequest, 'given'> &
  Partial<DeedRequest> & {
    children: string;
    /** Tells it from others of the same name, for a screen reader. */
    of?: string;
    /** Why the deed cannot be done, which is shown in place of the button. */
    obstacle?: string;
  };

export function DeedButton({ deed, actorId, given, children, of, obstacle }: Props): ReactNode {
  if (obstacle) return <span className="muted small">{obstacle}</span>;
  return (
    <Button
      variant="default"
      size="compact-xs"
      aria-label={of && `${children}: ${of}`}
      onClick={() => openDeed(deed, actorId, given)}
    >
      {children}
    </Button>
  );
}
