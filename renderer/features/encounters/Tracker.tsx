import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Encounter } from '#shared/features/encounters/commands.ts';
import type { Entry } from '#shared/model/entry.ts';
import { findMode, modesOf } from '#shared/rules/encounter/modes.ts';
import { useSystems } from '#renderer/core/systems.ts';
import { act } from '#renderer/core/writes.ts';
import { Card, ErrorText } from '#renderer/ui/layout.tsx';
import { combatantDrop } from './AddCombatants.tsx';
import { Deadliness } from './Deadliness.tsx';
import { FightLog } from './FightLog.tsx';
import { Order } from './Order.tsx';
import { Turn } from './Turn.tsx';
import { useFight } from './useFight.ts';

export function RulesOff({ encounter: { id, status } }: { encounter: Encounter }): ReactNode {
  const systems = useSystems() ?? [];
  return (
    <Card
      title="Its rule system is off"
      tools={
        status === 'prepared' && (
          <Button
            variant="default"
            onClick={() =>
              void act('encounter.update', { id, set: { mode: modesOf(systems)[0]?.id } })
            }
          >
            Use other rules
          </Button>
        )
      }
    >
      <p className="muted">
        The encounter is kept as it was. Switch the system on under Rule systems to see it.
      </p>
    </Card>
  );
}

/** The fight on an encounter's own page. */
export function Tracker({ entry }: { entry: Entry }): ReactNode {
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
