import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Encounter } from '#shared/features/encounters/commands.ts';
import { conductOf, type Morale, MORALES, type Policy } from '#shared/rules/encounter/conduct.ts';
import { findMode } from '#shared/rules/encounter/modes.ts';
import { act } from '#renderer/core/writes.ts';

const optionsOf = (policies: Record<string, Policy>): { value: string; label: string }[] =>
  Object.entries(policies).map(([value, { label }]) => ({ value, label }));

/** The tactics and morale of one side. */
export function Conduct({ encounter, side }: { encounter: Encounter; side: string }): ReactNode {
  const { tactics: offered = {} } = findMode(encounter.mode);
  const { tactics: stored, morale } = conductOf(encounter, side);
  const tactics = Object.hasOwn(offered, stored) ? stored : 'spread';
  const choose = (set: { tactics?: string; morale?: Morale }): void =>
    void act('encounter.conduct', { id: encounter.id, side, set });
  return (
    <div className="conduct" role="group" aria-label={`How ${side} fight`}>
      <h3>{side}</h3>
      <NativeSelect
        label="Tactics"
        data={optionsOf(offered)}
        value={tactics}
        onChange={({ target }) => choose({ tactics: target.value })}
      />
      <NativeSelect
        label="Morale"
        data={optionsOf(MORALES)}
        value={morale}
        onChange={({ target }) => choose({ morale: target.value as Morale })}
      />
      <p className="muted small">
        {offered[tactics]?.about} {MORALES[morale].about}
      </p>
    </div>
  );
}
