import { Button } from '@mantine/core';
import { IconWand } from '@tabler/icons-react';
import { randomInt } from 'es-toolkit';
import type { ReactNode } from 'react';
import { hasBlanks } from '#shared/rules/systems/sicarius/generator/fillIn.ts';
import { saveAllDrafts } from '#renderer/core/drafts.ts';
import { act } from '#renderer/core/writes.ts';
import type { SheetProps } from '../characterProps.ts';

export function FillIn({ id, sheet, charts }: SheetProps): ReactNode {
  if (!hasBlanks(sheet.data, charts)) return null;
  async function fillIn(): Promise<void> {
    await saveAllDrafts();
    await act('npc.fillIn', { id, system: 'sicarius', seed: randomInt(2 ** 31) });
  }
  return (
    <div className="row">
      <Button
        variant="default"
        flex="none"
        leftSection={<IconWand size={15} />}
        onClick={() => void fillIn()}
      >
        Fill in the rest
      </Button>
      <span className="muted">Keeps all that you have typed, and makes up what is blank.</span>
    </div>
  );
}
