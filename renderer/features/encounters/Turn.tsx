import { Button, Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Participant } from '#shared/features/encounters/commands.ts';
import { findMode, modesOf } from '#shared/rules/encounter/modes.ts';
import { sidesLeft, sidesOf } from '#shared/rules/encounter/play.ts';
import type { RoundState } from '#shared/rules/encounter/rounds.ts';
import { bindRow } from '#renderer/core/bindings.ts';
import { saveAllDrafts } from '#renderer/core/drafts.ts';
import { useSystems } from '#renderer/core/systems.ts';
import { act } from '#renderer/core/writes.ts';
import { OpenDecisions } from '#renderer/features/chronicle/index.ts';
import { ChoiceField } from '#renderer/ui/fields.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { AddCombatants } from './AddCombatants.tsx';
import { CombatantBlock, CombatantFace } from './CombatantBlock.tsx';
import { FightMap, MapPicker } from './FightMap.tsx';
import { MoveForm } from './MoveForm.tsx';
import type { FightProps } from './useFight.ts';
import { type MoveInHand, useMove } from './useMove.ts';
import './encounters.css';

function Preparation({ encounter, fight }: FightProps): ReactNode {
  const mode = findMode(encounter.mode);
  const modes = modesOf(useSystems() ?? []);
  async function start(): Promise<void> {
    await saveAllDrafts();
    await act('encounter.start', { id: encounter.id });
  }
  return (
    <>
      <FightMap {...{ encounter, fight }} />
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
        <AddCombatants encounter={encounter} />
        {mode.groups && encounter.combatants.filter(({ role }) => role === 'copy').length > 1 && (
          <Switch
            label="Copies of one creature share their initiative"
            checked={(encounter.state as RoundState).grouped ?? false}
            onChange={({ target }) =>
              void act('encounter.update', { id: encounter.id, set: { grouped: target.checked } })
            }
          />
        )}
        {!encounter.map && <MapPicker encounter={encounter} />}
      </Card>
    </>
  );
}

/** Undefined while the fight is open. */
function outcomeOf({ encounter: { combatants }, fight }: FightProps): string | undefined {
  const left = sidesLeft(
    combatants,
    combatants.map(({ id }) => fight.standing(id).fate),
  );
  if (left.length === 0) return 'No one is left standing.';
  return left.length === 1 && sidesOf(combatants).length > 1
    ? `${left[0]}: the last side standing.`
    : undefined;
}

function TurnCard({ inHand, ...props }: FightProps & { inHand?: MoveInHand }): ReactNode {
  const { encounter, fight } = props;
  const [outcome, actor] = [outcomeOf(props), inHand?.by];
  return (
    <section className="card stack turn" aria-label="Turn">
      <header className="row wrap">
        {actor && <CombatantFace combatant={actor} size={34} />}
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
      {inHand && <MoveForm inHand={inHand} leads />}
    </section>
  );
}

function TurnOf({ actor, ...props }: FightProps & { actor: Participant }): ReactNode {
  const inHand = useMove(props, actor);
  return (
    <>
      <FightMap {...props} inHand={inHand} />
      <TurnCard {...props} inHand={inHand} />
      <CombatantBlock fight={props.fight} inHand={inHand} />
    </>
  );
}

function Acting(props: FightProps): ReactNode {
  const { encounter, fight } = props;
  const actor = encounter.combatants.find(({ id }) => id === fight.acting());
  return (
    <>
      {actor ? <TurnOf {...props} actor={actor} /> : <TurnCard {...props} />}
      <Card title="Newcomers">
        <AddCombatants encounter={encounter} />
      </Card>
      <MapPicker encounter={encounter} />
    </>
  );
}

function Aftermath(props: FightProps): ReactNode {
  return (
    <>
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
      </Card>
      <OpenDecisions />
    </>
  );
}

const BY_STATUS = { prepared: Preparation, running: Acting, over: Aftermath };

/** What there is to do now: get ready, move for whoever is acting, or clear up. */
export function Turn(props: FightProps): ReactNode {
  const Part = BY_STATUS[props.encounter.status];
  return <Part {...props} />;
}
