import { Button } from '@mantine/core';
import { type ReactNode, useMemo, useState } from 'react';
import type { Encounter } from '#shared/features/encounters/commands.ts';
import type { Entry } from '#shared/model/entry.ts';
import type { Fight } from '#shared/rules/encounter/mode.ts';
import { findMode, modesOf, viewFight } from '#shared/rules/encounter/modes.ts';
import { sidesLeft, sidesOf } from '#shared/rules/encounter/play.ts';
import { bindRow } from '#renderer/core/bindings.ts';
import { saveAllDrafts } from '#renderer/core/drafts.ts';
import { useCharts, useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { useSystems } from '#renderer/core/systems.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { ChoiceField } from '#renderer/ui/fields.tsx';
import { Card, ErrorText } from '#renderer/ui/layout.tsx';
import { OpenDecisions } from '#renderer/features/chronicle/index.ts';
import { AddCombatants } from './AddCombatants.tsx';
import { Combatants } from './Combatants.tsx';
import { Deadliness } from './Deadliness.tsx';
import './encounters.css';
import { FightLog } from './FightLog.tsx';
import { MoveForm } from './MoveForm.tsx';

interface Props {
  encounter: Encounter;
  fight: Fight;
}

function Preparation({ encounter }: Props): ReactNode {
  const mode = findMode(encounter.mode);
  const modes = modesOf(useSystems() ?? []);
  async function start(): Promise<void> {
    await saveAllDrafts();
    await act('encounter.start', { id: encounter.id });
  }
  return (
    <Card
      title="Prepared"
      tools={
        <>
          <ChoiceField
            label="Rules"
            binding={bindRow('encounter.update', encounter, 'mode')}
            options={modes.map(({ id, title }) => ({ value: id, label: title }))}
          />
          <Button disabled={encounter.combatants.length === 0} onClick={() => void start()}>
            Start the encounter
          </Button>
        </>
      }
    >
      <p className="muted">{mode.about}</p>
    </Card>
  );
}

/** Undefined while the fight is open. */
function outcomeOf({ encounter: { combatants }, fight }: Props): string | undefined {
  const left = sidesLeft(
    combatants,
    combatants.map(({ id }) => fight.standing(id).fate),
  );
  if (left.length === 0) return 'No one is left standing.';
  return left.length === 1 && sidesOf(combatants).length > 1
    ? `${left[0]}: the last side standing.`
    : undefined;
}

function Turn(props: Props): ReactNode {
  const { encounter, fight } = props;
  const outcome = outcomeOf(props);
  const actor = encounter.combatants.find(({ id }) => id === fight.acting());
  return (
    <section className="card stack turn" aria-label="Turn">
      <header className="row wrap">
        <h2 className="grow" aria-live="polite">
          {fight.when()}
          {actor && ` · ${actor.name}`}
        </h2>
        {outcome && <b role="status">{outcome}</b>}
        <Button
          variant={outcome ? 'filled' : 'default'}
          onClick={() => void act('encounter.end', { id: encounter.id })}
        >
          End the encounter
        </Button>
      </header>
      {actor && <MoveForm {...props} by={actor} leads />}
      <FightLog id={encounter.id} />
    </section>
  );
}

function Aftermath(props: Props): ReactNode {
  return (
    <Card
      title="Over"
      tools={
        <Button
          variant="default"
          onClick={() => void act('encounter.reset', { id: props.encounter.id })}
        >
          Prepare it again
        </Button>
      }
    >
      <p>
        It ended in {props.fight.when()}. {outcomeOf(props)} The clock has moved on, and named
        characters keep their wounds.
      </p>
      <FightLog id={props.encounter.id} />
    </Card>
  );
}

/** The realm is named because its level enters the chances, and it may be taken from the combatants. */
function Whereabouts({ encounter: { realm } }: { encounter: Encounter }): ReactNode {
  return (
    realm && (
      <span className="muted">
        In <EntryLink entry={realm} />
      </span>
    )
  );
}

const HEADS = { prepared: Preparation, running: Turn, over: Aftermath };

function Loaded({ encounter }: { encounter: Encounter }): ReactNode {
  const charts = useCharts();
  const fight = useMemo(() => viewFight(structuredClone(encounter), charts), [encounter, charts]);
  const [opened, setOpened] = useState<number>();
  const Head = HEADS[encounter.status];
  return (
    <>
      <Head encounter={encounter} fight={fight} />

      {encounter.status === 'over' && <OpenDecisions />}
      <Card title="Combatants" tools={<Whereabouts encounter={encounter} />}>
        {encounter.combatants.length === 0 ? (
          <p className="muted">
            Add the party, then its foes. Copies of one NPC make a nameless crowd, and leave that
            NPC unharmed.
          </p>
        ) : (
          <Combatants encounter={encounter} fight={fight} opened={opened} onOpen={setOpened} />
        )}
        {encounter.status !== 'over' && <AddCombatants encounter={encounter} />}
      </Card>
      {encounter.status !== 'over' && findMode(encounter.mode).autopilot && (
        <Deadliness encounter={encounter} />
      )}
    </>
  );
}

export function Tracker({ entry }: { entry: Entry }): ReactNode {
  const { data, error } = useRead('encounter.get', { id: entry.id });
  const systems = useSystems();
  if (!data || !systems) return <ErrorText>{error?.message}</ErrorText>;
  const modes = modesOf(systems);
  if (modes.some(({ id }) => id === data.mode)) return <Loaded key={entry.id} encounter={data} />;
  return (
    <Card
      title="Its rule system is off"
      tools={
        data.status === 'prepared' && (
          <Button
            variant="default"
            onClick={() =>
              void act('encounter.update', { id: data.id, set: { mode: modes[0]?.id } })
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
