import { Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Binding } from '#renderer/core/bindings.ts';
import { call } from '#renderer/core/connection.ts';
import { useRead } from '#renderer/core/reads.ts';
import { asIs, useDraft } from '#renderer/core/useDraft.ts';

/** It is kept in the campaign, so that no restart puts secret rolls back on the player screen. */
export function HiddenSwitch(): ReactNode {
  const binding: Binding<boolean> = {
    key: 'dice.hide',
    value: useRead('dice.hiding', {}).data ?? false,
    save: (hidden) => call('dice.hide', { hidden }),
  };
  const draft = useDraft('Hidden', binding, asIs());
  return (
    <Switch
      {...draft.props}
      label="Hidden"
      checked={draft.typed}
      onChange={({ target }) => draft.change(target.checked)}
    />
  );
}
