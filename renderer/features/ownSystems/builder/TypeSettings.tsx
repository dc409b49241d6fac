// The settings that only one type of field has.
import type { ReactNode } from 'react';
import type { FieldOf, OwnField } from '#shared/ownSystems/definition.ts';
import { optionsFrom, toChoice } from '#shared/rules/form/field.ts';
import { viewAs } from '#renderer/core/bindings.ts';
import { AddBox } from '#renderer/ui/AddBox.tsx';
import { BoundControl } from '#renderer/ui/form/BoundControl.tsx';
import { FormField } from '#renderer/ui/form/Form.tsx';
import { FormulaSetting } from './FormulaSetting.tsx';
import { ItemTools } from './lists.tsx';
import type { Part } from './part.ts';
import { ChoiceSetting, FlagSetting, NumberSetting, TextSetting } from './settings.tsx';

const TONES = optionsFrom({ life: 'Life', power: 'Power', luck: 'Luck' });
const PERIODS = optionsFrom({ hour: 'Every hour', day: 'Every day', week: 'Every week' });

const STYLES = optionsFrom({ signed: 'A bonus, as +3', fraction: 'A fraction, as 1/4' });

function StyleSetting({ part }: { part: Part<FieldOf<'number'>['style']> }): ReactNode {
  return <ChoiceSetting label="Written as" blank="A plain number" options={STYLES} part={part} />;
}

function PoolSettings({ pool }: { pool: Part<FieldOf<'pool'>> }): ReactNode {
  const recovery = pool.at('recovery');
  function recover(every: 'hour' | 'day' | 'week' | ''): Promise<unknown> {
    if (every === '') return recovery.set(undefined);
    return recovery.value ? recovery.at('every').set(every) : recovery.set({ amount: '1', every });
  }
  return (
    <>
      <FormulaSetting label="Maximum" part={pool.at('maximum')} />
      <NumberSetting label="Can fall to" blank="0" part={pool.at('least')} />
      <ChoiceSetting label="Colour" blank="Plain" options={TONES} part={pool.at('tone')} />
      <FormField
        field={{
          type: 'choice',
          label: 'Recovers',
          options: PERIODS,
          optional: true,
          hint: 'Not by itself',
        }}
        typed={recovery.value?.every}
        onChange={(every) => void recover(every as 'day')}
      />
      {recovery.value && (
        <FormulaSetting label="Recovers by" wide={false} part={recovery.at('amount')} />
      )}
    </>
  );
}

/** Sheets and formulas keep an option's first wording, so that it can be reworded freely. */
function Options({ options }: { options: Part<FieldOf<'choice'>['options']> }): ReactNode {
  return (
    <div className="labelled wide">
      <span className="caption">Options</span>
      {options.items().map((option, place) => {
        const { value, label } = toChoice(option.value);
        const wording = viewAs<typeof option.value, unknown>(
          option.binding,
          'label',
          (stored) => toChoice(stored).label,
          (typed) => (typed === value ? value : { value, label: String(typed) }),
        );
        return (
          <div key={place} className="row touchable">
            <span className="grow">
              <BoundControl
                deferred
                field={{ type: 'text', label: `Option ${place + 1}` }}
                binding={wording}
              />
            </span>
            {value !== label && <code title="What formulas get">{value}</code>}
            <ItemTools name={label} item={option} count={options.value.length} fewest={1} />
          </div>
        );
      })}
      <AddBox noun="choice" entryId={options.key} onAdd={(text) => options.add(text)} />
    </div>
  );
}

export function TypeSettings({ field }: { field: Part<OwnField> }): ReactNode {
  const { value } = field;
  switch (value.type) {
    case 'number': {
      const number = field.narrowed(value);
      return (
        <>
          <NumberSetting label="Least" blank="No limit" part={number.at('min')} />
          <NumberSetting label="Most" blank="No limit" part={number.at('max')} />
          <NumberSetting label="Starts as" blank="0" part={number.at('initial')} />
          <StyleSetting part={number.at('style')} />
          <FlagSetting label="Allows fractions" part={number.at('fractional')} />
        </>
      );
    }
    case 'formula': {
      const formula = field.narrowed(value);
      const options = [{ value: 'text', label: 'Text' }];
      return (
        <>
          <FormulaSetting label="Formula" part={formula.at('formula')} />
          <ChoiceSetting
            label="Its result is"
            blank="A number"
            options={options}
            part={formula.at('gives')}
          />
          {value.gives !== 'text' && <StyleSetting part={formula.at('style')} />}
        </>
      );
    }
    case 'pool':
      return <PoolSettings pool={field.narrowed(value)} />;
    case 'choice':
      return (
        <>
          <Options options={field.narrowed(value).at('options')} />
          <ChoiceSetting
            label="Starts as"
            blank="The first"
            options={value.options}
            part={field.narrowed(value).at('initial')}
          />
        </>
      );
    case 'flag':
      return <FlagSetting label="Starts as yes" part={field.narrowed(value).at('initial')} />;
    case 'text':
      return (
        <>
          <TextSetting label="Starts as" blank="Empty" part={field.narrowed(value).at('initial')} />
          <FlagSetting label="A paragraph" part={field.narrowed(value).at('long')} />
        </>
      );
    case 'dice':
      return (
        <TextSetting label="Starts as" blank="Empty" part={field.narrowed(value).at('initial')} />
      );
    default:
      return null;
  }
}
