import { Button } from '@mantine/core';
import { IconPlayerPlay } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { EntryHead } from '#shared/model/entry.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { goToPlayScreen } from './actions.ts';

/** Leads from the plan of a game session to playing it. */
export function RunSession({ entry: { id, trashed } }: { entry: EntryHead }): ReactNode {
  const { data: session } = useRead('session.get', { id });
  if (session?.status !== 'planned' || trashed) return null;
  return (
    <div>
      <Button
        leftSection={<IconPlayerPlay size={15} />}
        onClick={() => void act('stage.chooseSession', { id }).then(goToPlayScreen)}
      >
        Play it at the table
      </Button>
    </div>
  );
}
