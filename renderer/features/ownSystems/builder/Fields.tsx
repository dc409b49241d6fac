import type { ReactNode } from 'react';
import {
  fieldsIn,
  identifier,
  nameOf,
  type OwnField,
  type SheetDefinition,
} from '#shared/ownSystems/definition.ts';
import type { Step } from '#shared/ownSystems/steps.ts';
import { call } from '#renderer/core/connection.ts';
import { textCodec } from '#renderer/ui/codecs.ts';
import { Field } from '#renderer/ui/fields.tsx';
import { FormField } from '#renderer/ui/form/Form.tsx';
import { Labelled } from '#renderer/ui/layout.tsx';
import { COMMON_KEYS, FIELD_TYPES, type FieldType, TYPES_OF } from './fieldTypes.ts';
import { Items } from './lists.tsx';
import type { Part } from './part.ts';
import { choicesOf, ChoiceSetting, FlagSetting, TextSetting } from './settings.tsx';
import { TypeSettings } from './TypeSettings.tsx';

const nameCodec = { ...textCodec(identifier), deferred: true };

interface Where {
  sheet: Part<SheetDefinition>;
  noun: keyof typeof TYPES_OF;
  /** For a column: the id of its list. */
  listId?: string;
}

type Props = Where & { field: Part<OwnField> };

function changeType(field: Part<OwnField>, type: FieldType): Promise<unknown> {
  const dropped = Object.keys(field.value).filter((key) => !COMMON_KEYS.includes(key));
  const changes = {
    ...Object.fromEntries(dropped.map((key) => [key, undefined])),
    type,
    ...FIELD_TYPES[type].needs,
  };
  return field.edit(
    ...Object.entries(changes).map(([key, value]): Step => ({
      do: 'set',
      at: [...field.address, key],
      value,
    })),
  );
}

function NameSetting({ sheet, noun, listId, field }: Props): ReactNode {
  const label = 'Name in formulas';
  if (noun === 'question')
    return <TextSetting label={label} blank={field.value.id} part={field.at('name')} />;
  const { id } = field.value;
  const address = {
    id: sheet.whole.stored.id,
    sheet: sheet.value.id,
    field: listId ?? id,
    column: listId && id,
  };
  const binding = {
    key: field.at('name').key,
    value: nameOf(field.value),
    save: (name: string) => call('ownSystem.rename', { ...address, name }),
  };
  return (
    <Labelled label={label}>
      <Field
        label={label}
        className="formula"
        spellCheck={false}
        binding={binding}
        codec={nameCodec}
      />
    </Labelled>
  );
}

function SectionChoice({ sheet, field }: Props): ReactNode {
  const sections = sheet.at('sections');
  if (sections.value.length < 2) return null;
  const options = sections.value.map(({ title }, place) => ({
    value: String(place),
    label: title,
  }));
  return (
    <FormField
      field={{ type: 'choice', label: 'Section', options }}
      typed={String(field.path.at(-3))}
      onChange={(place) =>
        void field.edit(
          { do: 'remove', at: field.address },
          { do: 'add', at: sections.at(Number(place)).at('fields').address, value: field.value },
        )
      }
    />
  );
}

function FieldSettings(props: Props): ReactNode {
  const { sheet, noun, field } = props;
  const { value } = field;
  const options = TYPES_OF[noun].map((type) => ({ value: type, label: FIELD_TYPES[type].label }));
  const rolls = choicesOf(sheet.value.rolls);
  return (
    <>
      <div className="form">
        <TextSetting label="Label" part={field.at('label')} />
        <FormField
          field={{ type: 'choice', label: 'Type', options }}
          typed={value.type}
          onChange={(type) => void changeType(field, type as FieldType)}
        />
        <NameSetting {...props} />
        <TypeSettings field={field} />
      </div>
      {value.type === 'list' && (
        <fieldset className="nested">
          <legend>Columns, of which the first names the row</legend>
          <Fields
            sheet={sheet}
            noun="column"
            listId={value.id}
            list={field.narrowed(value).at('columns')}
          />
        </fieldset>
      )}
      {noun !== 'question' && (
        <div className="form">
          <TextSetting label="Abbreviation" blank="None" part={field.at('short')} />
          {noun === 'field' && <SectionChoice {...props} />}
          {noun === 'field' && (rolls.length > 0 || value.roll) && (
            <ChoiceSetting
              label="A click rolls"
              blank="Nothing"
              options={rolls}
              part={field.at('roll')}
            />
          )}
          <FlagSetting label="In the stat block" usual part={field.at('inStatBlock')} />
          {noun === 'field' && <FlagSetting label="Shown in lists" part={field.at('inLists')} />}
        </div>
      )}
    </>
  );
}

function summaryOf(field: OwnField): ReactNode {
  if (field.type === 'formula') return <code>= {field.formula}</code>;
  const { label } = FIELD_TYPES[field.type];
  if (field.type === 'list') return `${label}: ${field.columns.map((one) => one.label).join(', ')}`;
  return field.type === 'pool' ? (
    <>
      {label} of <code>{field.maximum}</code>
    </>
  ) : (
    label
  );
}

/** A section's fields, a list's columns or a roll's questions. */
export function Fields({ list, ...where }: Where & { list: Part<OwnField[]> }): ReactNode {
  const { sheet, noun, listId } = where;
  // With the id of a removed one, a new field would show its old values.
  const known = [...fieldsIn(sheet.value), ...sheet.value.removed.map(({ field }) => field)];
  const rivals = listId
    ? known.flatMap((field) => (field.id === listId && field.type === 'list' ? field.columns : []))
    : [...known, ...list.value];
  return (
    <Items
      noun={noun}
      list={list}
      fewest={listId ? 1 : 0}
      taken={rivals.flatMap((field) => [field.id, nameOf(field)])}
      create={(id, label) => ({ id, label, type: 'number' })}
      summary={summaryOf}
    >
      {(field) => <FieldSettings {...where} field={field} />}
    </Items>
  );
}
