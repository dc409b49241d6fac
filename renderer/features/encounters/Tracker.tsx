import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Encounter } from '#shared/features/encounters/commands.ts';
import type { EntryHead } from '#shared/model/entry.ts';
import { findMode, modesOf, ownModeId } from '#shared/rules/encounter/modes.ts';
import { useSystems } from '#renderer/core/systems.ts';
import { act } from '#renderer/core/writes.ts';
import { Card, ErrorText } from '#renderer/ui/layout.tsx';
import { combatantDrop } from './AddCombatants.tsx';
import { Deadliness } from './Deadliness.tsx';
import { FightLog } from './FightLog.tsx';
import { Order } from './Order.tsx';
import { Turn } from './Turn.tsx';
import { useFight } from './useFight.ts';

export function RulesOff({ encounter: { id, status, mode } }: { encounter: Encounter }): ReactNode {
  const systems = useSystems() ?? [];
  const system = systems.find((one) => mode === ownModeId(one.id));
  const isPrepared = status === 'prepared';
  const leave = (): unknown =>
    isPrepared
      ? act('encounter.update', { id, set: { mode: modesOf(systems)[0]?.id } })
      : act('encounter.reset', { id });
  return (
    <Card
      title={system ? 'Its rule system cannot fight' : 'Its rule system is off'}
      tools={
        <Button variant="default" onClick={leave}>
          {isPrepared ? 'Use other rules' : 'Prepare it again'}
        </Button>
      }
    >
      <p className="muted">
        The encounter is kept as it was.{' '}
        {system
          ? 'In the system’s builder, choose a pool as the life under Fights.'
          : 'Switch the system on under Rule systems to see it.'}
      </p>
    </Card>
  );
}

/** The fight on an encounter's own page. */
export function Tracker({ entry }: { entry: EntryHead }): ReactNode {
  const { encounter, fight, error } = useFight(entry.id);
  if (!encounter) return <ErrorText>{error?.message}</ErrorText>;
  if (!fight) return <RulesOff encounter={encounter} />;
  const { id, status, mode } = encounter;
  return (
    <div key={id} className="fight" {...combatantDrop(encounter)}>
      <div className="stack">
        <Turn encounter={encounter} fight={fight} />
        {status !== 'over' && findMode(mode).autopilot && <Deadliness encounter={encounter} />}
      </div>
      <Order encounter={encounter} fight={fight} />
      {status !== 'prepared' && <FightLog id={id} />}
    </div>
  );
}
