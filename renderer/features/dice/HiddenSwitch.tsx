import { Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';

/** It is kept in the campaign, so that no restart puts secret rolls back on the player screen. */
export function HiddenSwitch(): ReactNode {
  const hidden = useRead('dice.hiding', {}).data ?? false;
  return (
    <Switch
      label="Hidden"
      checked={hidden}
      onChange={({ target }) => void act('dice.hide', { hidden: target.checked })}
    />
  );
}
