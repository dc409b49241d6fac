import { uniqBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import {
  type Change,
  fieldsIn,
  isNumeric,
  type SheetDefinition,
} from '#shared/ownSystems/definition.ts';
import { optionsFrom } from '#shared/rules/form/field.ts';
import { Card } from '#renderer/ui/layout.tsx';
import { FormulaSetting } from './FormulaSetting.tsx';
import { Items, Lines } from './lists.tsx';
import type { PaneProps, Part } from './part.ts';
import { choicesOf, ChoiceSetting, TextSetting } from './settings.tsx';

const WAYS = optionsFrom({
  add: 'Adds',
  set: 'Sets it to',
  multiply: 'Multiplies by',
  atLeast: 'Makes it at least',
  atMost: 'Makes it at most',
});

function Changes({ list, on }: { list: Part<Change[]>; on: SheetDefinition[] }): ReactNode {
  const numbers = uniqBy(on.flatMap(fieldsIn).filter(isNumeric), ({ id }) => id);
  return (
    <Lines noun="change" list={list} blank={numbers[0] && { field: numbers[0].id, by: '0' }}>
      {(change) => (
        <div className="form">
          <ChoiceSetting label="Changes" options={choicesOf(numbers)} part={change.at('field')} />
          <ChoiceSetting label="How" options={WAYS} part={change.at('how')} />
          <FormulaSetting label="Amount" wide={false} part={change.at('by')} />
        </div>
      )}
    </Lines>
  );
}

export function ConditionsPane({ sheet }: PaneProps): ReactNode {
  const labels = new Map(fieldsIn(sheet.value).map(({ id, label }) => [id, label]));
  return (
    <Card title="Conditions">
      <p className="muted">
        A condition changes numbers while it lasts. Its formulas call its level <code>stacks</code>.
      </p>
      <Items
        noun="condition"
        list={sheet.at('conditions')}
        create={(id, label) => ({ id, label })}
        summary={({ changes }) => changes.map(({ field }) => labels.get(field)).join(', ')}
      >
        {(condition) => (
          <>
            <div className="form">
              <TextSetting label="Label" part={condition.at('label')} />
              <TextSetting label="Description" blank="None" wide part={condition.at('about')} />
            </div>
            <Changes list={condition.at('changes')} on={[sheet.value]} />
          </>
        )}
      </Items>
    </Card>
  );
}

export function HeldPane({ system, sheet }: PaneProps): ReactNode {
  const holders = system.value.sheets.filter((one) =>
    one.for.some((subject) => subject !== 'item'),
  );
  return (
    <Card title="While held">
      <p className="muted">
        What every such item does to whoever holds it. The formulas read the item’s own fields.
      </p>
      <FormulaSetting label="Only while" blank="Always" part={sheet.at('inUse')} />
      <Changes list={sheet.at('whileHeld')} on={holders} />
    </Card>
  );
}
