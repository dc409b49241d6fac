import type { ReactNode } from 'react';
import { type Effect, fieldsIn, type SheetDefinition } from '#shared/ownSystems/definition.ts';
import { optionsFrom } from '#shared/rules/form/field.ts';
import { FormField } from '#renderer/ui/form/Form.tsx';
import { FormulaSetting } from './FormulaSetting.tsx';
import { Lines } from './lists.tsx';
import type { Part } from './part.ts';
import { choicesOf, ChoiceSetting } from './settings.tsx';

const TYPES = optionsFrom({
  lose: 'Loses from a pool',
  regain: 'Regains in a pool',
  begin: 'Takes a condition',
  end: 'Ends a condition',
});
const BEARERS = optionsFrom({ self: 'Whoever rolls', target: 'The target' });

export const poolsIn = (sheet: SheetDefinition): ReturnType<typeof fieldsIn> =>
  fieldsIn(sheet).filter(({ type }) => type === 'pool');

/** An effect of this type on the first pool or condition. None if the sheet has no such thing. */
function firstEffect(
  sheet: SheetDefinition,
  type: Effect['type'],
  on: Effect['on'],
): Effect | undefined {
  const [[pool], [condition]] = [poolsIn(sheet), sheet.conditions];
  if (type === 'lose' || type === 'regain') return pool && { type, on, pool: pool.id, amount: '1' };
  return condition && { type, on, condition: condition.id };
}

interface Sheets {
  self: SheetDefinition;
  target?: SheetDefinition;
}

function EffectSettings({ effect, ...sheets }: Sheets & { effect: Part<Effect> }): ReactNode {
  const { value } = effect;
  const bearer = sheets[value.on] ?? sheets.self;
  const possible = TYPES.filter(({ value: type }) =>
    firstEffect(bearer, type as Effect['type'], value.on),
  );
  function changeType(type: Effect['type']): Promise<unknown> {
    const other = firstEffect(bearer, type, value.on) ?? value;
    return 'pool' in other === 'pool' in value ? effect.at('type').set(type) : effect.set(other);
  }
  return (
    <div className="form">
      {(sheets.target ?? value.on === 'target') && (
        <ChoiceSetting label="Who" options={BEARERS} part={effect.at('on')} />
      )}
      <FormField
        field={{ type: 'choice', label: 'Effect', options: possible }}
        typed={value.type}
        onChange={(type) => void changeType(type as Effect['type'])}
      />
      {'pool' in value ? (
        <>
          <ChoiceSetting
            label="Pool"
            options={choicesOf(poolsIn(bearer))}
            part={effect.narrowed(value).at('pool')}
          />
          <FormulaSetting
            label="Amount, as in 1d6 + {might}"
            part={effect.narrowed(value).at('amount')}
          />
          {value.type === 'lose' && bearer.fight?.resistances && (
            <FormulaSetting
              label="Damage type"
              blank={'None. Type "fire" or row.type'}
              part={effect.narrowed(value).at('damageType')}
            />
          )}
        </>
      ) : (
        <>
          <ChoiceSetting
            label="Condition"
            options={choicesOf(bearer.conditions)}
            part={effect.narrowed(value).at('condition')}
          />
          {value.type === 'begin' && (
            <FormulaSetting
              label="Lasts, in seconds"
              blank="Until it is ended"
              part={effect.narrowed(value).at('seconds')}
            />
          )}
        </>
      )}
    </div>
  );
}

/** What an outcome or a rest does. A new effect starts as one of the type `usual`. */
export function Effects({
  list,
  usual,
  ...sheets
}: Sheets & { list: Part<Effect[]>; usual: 'lose' | 'regain' }): ReactNode {
  const [bearer, on] = sheets.target
    ? [sheets.target, 'target' as const]
    : [sheets.self, 'self' as const];
  const blank =
    firstEffect(bearer, usual, on) ?? firstEffect(bearer, usual === 'lose' ? 'begin' : 'end', on);
  return (
    <Lines noun="effect" list={list} blank={blank}>
      {(effect) => <EffectSettings {...sheets} effect={effect} />}
    </Lines>
  );
}
