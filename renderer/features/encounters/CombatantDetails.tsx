import { Button, Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { type Encounter, type Participant, side } from '#shared/features/encounters/commands.ts';
import { entryName } from '#shared/model/entry.ts';
import type { Fight, Setting } from '#shared/rules/encounter/mode.ts';
import { numberField } from '#shared/rules/form/field.ts';
import type { Binding } from '#renderer/core/bindings.ts';
import { act } from '#renderer/core/writes.ts';
import { textCodec } from '#renderer/ui/codecs.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { Field } from '#renderer/ui/fields.tsx';
import { Labelled } from '#renderer/ui/layout.tsx';
import { FigureList } from '#renderer/ui/FigureList.tsx';
import { BoundControl } from '#renderer/ui/form/BoundControl.tsx';
import { bindCombatant } from './bindCombatant.ts';
import { MoveForm } from './MoveForm.tsx';
import { useMove } from './useMove.ts';

type Bind = <Value>(...path: string[]) => Binding<Value>;

interface Props {
  encounter: Encounter;
  fight: Fight;
  combatant: Participant;
}

function MoveOutOfTurn(props: Props): ReactNode {
  return <MoveForm inHand={useMove(props, props.combatant)} />;
}

export function CombatantDetails({ encounter, fight, combatant }: Props): ReactNode {
  const which = { id: encounter.id, combatant: combatant.id };
  const at: Bind = (...path) => bindCombatant(encounter.id, combatant, ...path);
  const { source, role, name } = combatant;
  const usualSize = fight.ground.sizeOf({ ...combatant, own: {} });
  const size: Setting = {
    ...numberField('size', 'Feet across', `${usualSize}`, 1),
    path: ['own', 'size'],
  };
  return (
    <div className="stack details" role="group" aria-label={name}>
      {encounter.status === 'running' && fight.acting() !== combatant.id && (
        <MoveOutOfTurn {...{ encounter, fight, combatant }} />
      )}
      <FigureList figures={fight.standing(combatant.id).figures} />
      <div className="form">
        {role === 'copy' && (
          <Labelled label="Name">
            <Field
              label="Name in the encounter"
              binding={at('name')}
              codec={textCodec(entryName)}
            />
          </Labelled>
        )}
        <Labelled label="Side, by any name">
          <Field label="Side" binding={at('side')} codec={{ ...textCodec(side), deferred: true }} />
        </Labelled>
        {[...fight.settings(combatant.id), ...(encounter.map ? [size] : [])].map((setting) => (
          <Labelled key={setting.key} label={setting.label}>
            <BoundControl
              field={{ ...setting, optional: setting.type !== 'choice' || !!setting.hint }}
              binding={at(...setting.path)}
              deferred={setting.type === 'text'}
            />
          </Labelled>
        ))}
      </div>
      {source && (
        <p className="muted">
          {role === 'copy' ? 'A copy of ' : 'Wounds and arms are kept on '}
          <EntryLink entry={source} />
        </p>
      )}
      <div className="row wrap">
        <Switch
          mr="auto"
          label="Concealed from players"
          checked={combatant.concealed}
          onChange={({ target }) =>
            void act('combatant.update', { ...which, set: { concealed: target.checked } })
          }
        />
        <Button variant="default" onClick={() => void act('combatant.remove', which)}>
          Remove
        </Button>
      </div>
    </div>
  );
}
