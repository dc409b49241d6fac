import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { type DeedRequest, openDeed } from './deeds.ts';

type Props = Omit<DeedRequest, 'given'> &
  Partial<DeedRequest> & {
    children: string;
    /** Tells it from others of the same name, for a screen reader. */
    of?: string;
  };

export function DeedButton({ deed, actorId, given, children, of }: Props): ReactNode {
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
