import { Button, Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  fieldsIn,
  type FightDefinition,
  nameOf,
  type OwnField,
} from '#shared/ownSystems/definition.ts';
import { Card } from '#renderer/ui/layout.tsx';
import { poolsIn } from './Effects.tsx';
import { FormulaSetting } from './FormulaSetting.tsx';
import { Lines } from './lists.tsx';
import type { PaneProps, Part } from './part.ts';
import { choicesOf, ChoiceSetting, FlagSetting, NumberSetting } from './settings.tsx';

type Props = Pick<PaneProps, 'sheet'> & { fight: Part<FightDefinition> };

const ACTION_FORMULAS = [
  ['uses', 'Uses', 'No limit'],
  ['recharge', 'Uses return, as in 5 or "day"', 'With each fight'],
  ['multiattack', 'Times in a multiattack', 'None'],
  ['targets', 'Usual number of targets', '1'],
  ['concentration', 'Needs concentration if', 'Never'],
  ['range', 'Reach or range in feet', 'No limit'],
  ['shape', 'Shape of its area', 'None'],
  ['area', 'Size of its area in feet', 'None'],
] as const;

function Actions({ sheet, fight }: Props): ReactNode {
  const { rolls } = sheet.value;
  const unused = rolls.filter(({ id }) => fight.value.actions.every(({ roll }) => roll !== id));
  const next = unused.find(({ target }) => target) ?? unused[0];
  function columnsOf(roll: string): OwnField[] {
    const listId = rolls.find(({ id }) => id === roll)?.list;
    const list = fieldsIn(sheet.value).find(({ id }) => id === listId);
    return list?.type === 'list' ? list.columns : [];
  }
  return (
    <Card title="Attacks and other actions">
      <p className="muted">
        An attack is one of the Rolls that has a target. Its outcomes hold the defence, as in{' '}
        <code>total &gt;= target.armour</code>, and its effects the damage. The formulas here can
        read its <code>row.</code> Uses return on a d6 of at least a number, each{' '}
        <code>"hour"</code>, <code>"day"</code> or <code>"week"</code>, or with a rest, as in{' '}
        <code>"Long rest"</code>.
      </p>
      <Lines noun="action" list={fight.at('actions')} blank={next && { roll: next.id }}>
        {(action) => (
          <div className="form">
            <ChoiceSetting label="Roll" options={choicesOf(rolls)} part={action.at('roll')} />
            {ACTION_FORMULAS.map(([key, label, blank]) => (
              <FormulaSetting key={key} {...{ label, blank }} wide={false} part={action.at(key)} />
            ))}
            <ChoiceSetting
              label="Column that counts ammunition"
              blank="None"
              options={choicesOf(columnsOf(action.value.roll))}
              part={action.at('ammunition')}
            />
            <FlagSetting label="Comes on top of the turn’s action" part={action.at('extra')} />
          </div>
        )}
      </Lines>
    </Card>
  );
}

interface OptionalProps<Value> {
  label: string;
  part: Part<Value | undefined>;
  /** What it starts as. Undefined while the sheet lacks what it needs. */
  first: Value | undefined;
  children(part: Part<Value>): ReactNode;
}

function Optional<Value>({ label, part, first, children }: OptionalProps<Value>): ReactNode {
  const { value } = part;
  return (
    <>
      <Checkbox
        label={label}
        checked={value !== undefined}
        disabled={value === undefined && first === undefined}
        onChange={({ target }) => void part.set(target.checked ? first : undefined)}
      />
      {value !== undefined && <div className="form">{children(part.narrowed<Value>(value))}</div>}
    </>
  );
}

function Wounds({ sheet, fight }: Props): ReactNode {
  const lists = fieldsIn(sheet.value).filter((field) => field.type === 'list');
  const [list] = lists;
  const column = list?.columns[0];
  return (
    <Card title="Wounds">
      <Optional
        label="A list holds resistances to types of damage"
        part={fight.at('resistances')}
        first={column && { list: list.id, type: `row.${nameOf(column)}`, factor: '0.5' }}
      >
        {(part) => (
          <>
            <ChoiceSetting label="List" options={choicesOf(lists)} part={part.at('list')} />
            <FormulaSetting label="A row’s damage types" wide={false} part={part.at('type')} />
            <FormulaSetting label="It multiplies the damage by" part={part.at('factor')} />
          </>
        )}
      </Optional>
      <Optional
        label="A wound can break concentration"
        part={fight.at('concentration')}
        first={{ dice: '1d20', difficulty: 'damage' }}
      >
        {(part) => (
          <>
            <FormulaSetting label="Dice to keep it" wide={false} part={part.at('dice')} />
            <FormulaSetting label="They must reach" wide={false} part={part.at('difficulty')} />
          </>
        )}
      </Optional>
    </Card>
  );
}

function NoFight({ sheet }: Pick<PaneProps, 'sheet'>): ReactNode {
  const pools = poolsIn(sheet.value);
  const life = pools.find((pool) => 'tone' in pool && pool.tone === 'life') ?? pools[0];
  const actions = sheet.value.rolls.flatMap(({ id, target }) => (target ? { roll: id } : []));
  const start = life && { life: life.id, initiative: '1d20', roundSeconds: 6, actions };
  return (
    <Card title="Fights">
      <p className="muted">
        Say which pool is life and which rolls are attacks, and encounters can run by this system.
        {!life && ' First add a pool under Fields.'}
      </p>
      <div>
        <Button disabled={!start} onClick={() => void sheet.at('fight').set(start)}>
          Let this sheet fight
        </Button>
      </div>
    </Card>
  );
}

export function FightPane({ sheet }: PaneProps): ReactNode {
  const { fight: value } = sheet.value;
  if (!value) return <NoFight sheet={sheet} />;
  const fight = sheet.at('fight').narrowed(value);
  const numbers = fieldsIn(sheet.value).filter(({ type }) => type === 'number');
  const stop = (
    <Button variant="default" onClick={() => void sheet.at('fight').set(undefined)}>
      Keep it out of fights
    </Button>
  );
  return (
    <>
      <Card title="Fights" tools={stop}>
        <div className="form">
          <ChoiceSetting
            label="Life"
            options={choicesOf(poolsIn(sheet.value))}
            part={fight.at('life')}
          />
          <ChoiceSetting
            label="Temporary points"
            blank="None"
            options={choicesOf(numbers)}
            part={fight.at('temporary')}
          />
          <NumberSetting label="Seconds in a round" part={fight.at('roundSeconds')} />
          <FormulaSetting label="Initiative, as in 1d20 + {speed}" part={fight.at('initiative')} />
          <FormulaSetting
            label="Defeated when"
            blank="No life is left"
            part={fight.at('defeated')}
          />
          <FormulaSetting
            label="Feet moved in a turn"
            blank="Not counted"
            wide={false}
            part={fight.at('speed')}
          />
          <FormulaSetting
            label="Feet across on a map"
            blank="5"
            wide={false}
            part={fight.at('size')}
          />
        </div>
      </Card>
      <Actions sheet={sheet} fight={fight} />
      <Wounds sheet={sheet} fight={fight} />
    </>
  );
}
