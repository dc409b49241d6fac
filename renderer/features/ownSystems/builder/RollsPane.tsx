import type { ReactNode } from 'react';
import { fieldsIn, type RollDefinition } from '#shared/ownSystems/definition.ts';
import { Card } from '#renderer/ui/layout.tsx';
import { Effects, poolsIn } from './Effects.tsx';
import { Fields } from './Fields.tsx';
import { FormulaSetting } from './FormulaSetting.tsx';
import { Items, Lines } from './lists.tsx';
import type { PaneProps, Part } from './part.ts';
import { choicesOf, ChoiceSetting, FlagSetting, TextSetting } from './settings.tsx';
import { triedDeed } from './TryDeed.tsx';

const FIRST_OUTCOMES = [
  { label: 'Success', when: 'total >= 10', success: true },
  { label: 'Failure' },
];

function RollSettings({
  system,
  sheet,
  roll,
}: PaneProps & { roll: Part<RollDefinition> }): ReactNode {
  const [pools, { sheets }] = [poolsIn(sheet.value), system.value];
  const lists = fieldsIn(sheet.value).filter(({ type }) => type === 'list');
  const target = sheets.find(({ id }) => id === roll.value.target);
  return (
    <>
      <div className="form">
        <TextSetting label="Label" part={roll.at('label')} />
        <ChoiceSetting
          label="For a row of"
          blank="No list"
          options={choicesOf(lists)}
          part={roll.at('list')}
        />
        <ChoiceSetting
          label="Target"
          blank="None"
          options={choicesOf(sheets)}
          part={roll.at('target')}
        />
        <FormulaSetting
          label="Dice"
          blank="None. Type 2d6, 4dF or {skill}d10cs>=8"
          part={roll.at('dice')}
        />
        <FormulaSetting label="Bonus" blank="0" part={roll.at('bonus')} />
        <FormulaSetting
          label="Takes, in seconds"
          blank="No time"
          wide={false}
          part={roll.at('seconds')}
        />
        <FormulaSetting
          label="Offered only when"
          blank="Always"
          wide={false}
          part={roll.at('when')}
        />
        <TextSetting label="Description" blank="None" wide part={roll.at('about')} />
      </div>
      <fieldset className="nested">
        <legend>Outcomes, of which the first that applies happens</legend>
        <Lines noun="outcome" list={roll.at('outcomes')} blank={{ label: 'Outcome' }}>
          {(outcome) => (
            <>
              <div className="form">
                <TextSetting label="Outcome" part={outcome.at('label')} />
                <FormulaSetting
                  label="When"
                  blank="Otherwise"
                  wide={false}
                  part={outcome.at('when')}
                />
                <FlagSetting label="Is a success" part={outcome.at('success')} />
              </div>
              <Effects
                list={outcome.at('effects')}
                usual="lose"
                self={sheet.value}
                target={target}
              />
            </>
          )}
        </Lines>
      </fieldset>
      <Lines
        noun="cost"
        list={roll.at('costs')}
        blank={pools[0] && { pool: pools[0].id, amount: '1' }}
      >
        {(cost) => (
          <div className="form">
            <ChoiceSetting label="Costs" options={choicesOf(pools)} part={cost.at('pool')} />
            <FormulaSetting label="Amount" wide={false} part={cost.at('amount')} />
          </div>
        )}
      </Lines>
      <fieldset className="nested">
        <legend>Questions that it asks first</legend>
        <Fields sheet={sheet} noun="question" list={roll.at('asks')} />
      </fieldset>
    </>
  );
}

export function RollsPane(props: PaneProps): ReactNode {
  return (
    <Card title="Rolls">
      <p className="muted">
        An outcome calls the dice <code>roll</code>, and the dice with the bonus <code>total</code>.
        Any formula here can read <code>row.</code> and <code>target.</code> if the roll has them.
      </p>
      <Items
        noun="roll"
        onOpen={(id) => triedDeed.set(id)}
        list={props.sheet.at('rolls')}
        create={(id, label) => ({ id, label, dice: '1d20', outcomes: FIRST_OUTCOMES })}
        summary={({ outcomes }) => outcomes.map(({ label }) => label).join(', ')}
      >
        {(roll) => <RollSettings {...props} roll={roll} />}
      </Items>
    </Card>
  );
}

export function RestsPane({ sheet }: PaneProps): ReactNode {
  return (
    <Card title="Rests">
      <p className="muted">
        A rest advances the clock, refills pools and ends conditions. A pool can also recover by
        itself: set that under Fields.
      </p>
      <Items
        noun="rest"
        onOpen={(id) => triedDeed.set(`rest.${id}`)}
        list={sheet.at('rests')}
        create={(id, label) => ({ id, label, seconds: '8 * 3600' })}
      >
        {(rest) => (
          <>
            <div className="form">
              <TextSetting label="Label" part={rest.at('label')} />
              <FormulaSetting label="Takes, in seconds" wide={false} part={rest.at('seconds')} />
              <TextSetting label="Description" blank="None" wide part={rest.at('about')} />
            </div>
            <Effects list={rest.at('effects')} usual="regain" self={sheet.value} />
          </>
        )}
      </Items>
    </Card>
  );
}
