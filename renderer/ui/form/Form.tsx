// Forms that wait for a button or only feed a calculation. Their owner keeps what is typed.
import { Button, Checkbox } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Field, FieldShape } from '#shared/rules/form/field.ts';
import { answerOf, itemsIn, partIn } from '#shared/rules/form/typed.ts';
import { EntryPicker } from '../EntryPicker.tsx';
import { IconButton } from '../IconButton.tsx';
import { Labelled } from '../layout.tsx';
import { Control, type ControlProps } from './Control.tsx';
import './form.css';

type PropsOf<Type> = ControlProps<Extract<FieldShape, { type: Type }>>;
type Chosen = { id: number; name: string }[];

function Entries({ field, chosen, onChange }: PropsOf<'entries'> & { chosen: Chosen }): ReactNode {
  const { label, kinds, several } = field;
  const ids = chosen.map(({ id }) => id);
  if (!several) {
    const none = { label: 'None', onPick: () => onChange([]) };
    const shown = chosen[0]?.name ?? 'None';
    return <EntryPicker {...{ label, kinds, none, shown }} onPick={(id) => onChange([id])} />;
  }
  return (
    <div className="row wrap">
      {chosen.map(({ id, name }) => (
        <span key={id} className="row" style={{ gap: 2 }}>
          {name}
          <IconButton
            label={`Leave out ${name}`}
            icon={IconX}
            onClick={() => onChange(ids.filter((other) => other !== id))}
          />
        </span>
      ))}
      <EntryPicker label={label} kinds={kinds} onPick={(id) => onChange([...ids, id])} />
    </div>
  );
}

function Lines({ field, typed, onChange }: PropsOf<'list' | 'record'>): ReactNode {
  const items = itemsIn(field, typed);
  return (
    <>
      {items.map((item, index) => (
        <div
          key={index}
          className="row end"
          role="group"
          aria-label={`${field.label} ${index + 1}`}
        >
          <Form
            field={field.item}
            typed={item}
            onChange={(inner) => onChange(items.with(index, inner))}
          />
          <IconButton
            large
            label={`Remove line ${index + 1} of ${field.label}`}
            icon={IconX}
            onClick={() => onChange(items.toSpliced(index, 1))}
          />
        </div>
      ))}
      <div>
        <Button
          variant="default"
          aria-label={`Add a line to ${field.label}`}
          onClick={() => onChange([...items, undefined])}
        >
          Add a line
        </Button>
      </div>
    </>
  );
}

interface FormFieldProps extends ControlProps {
  /** For a field of entries: those that are chosen, with their names. */
  chosen?: Chosen;
  /** Why what is typed is no answer. It also keeps the form around it from being sent. */
  problem?: string;
}

/** A field's control with its caption. */
export function FormField({ chosen = [], problem, ...props }: FormFieldProps): ReactNode {
  const { field, typed, onChange } = props;
  if (field.type === 'group' || 'item' in field) {
    return (
      <fieldset className="stack nested">
        <legend>{field.label}</legend>
        {'item' in field ? <Lines {...props} field={field} /> : <Form {...props} />}
      </fieldset>
    );
  }
  if (field.type === 'flag') {
    return (
      <Checkbox
        className="flag"
        label={field.label}
        checked={answerOf(field, typed) === true}
        onChange={({ target }) => onChange(target.checked)}
      />
    );
  }
  return (
    <Labelled label={field.label}>
      {field.type === 'entries' ? (
        <Entries {...props} field={field} chosen={chosen} />
      ) : (
        <Control
          {...props}
          notOffered="Choose again"
          aria-invalid={problem !== undefined}
          ref={(element) => element?.setCustomValidity(problem ?? '')}
        />
      )}
      {problem && <span className="danger small">{problem}</span>}
    </Labelled>
  );
}

/** The controls of several fields, for a grid or a row. What is typed goes by their keys. */
export function FormFields({
  fields,
  typed,
  onChange,
}: Omit<ControlProps, 'field'> & { fields: Field[] }): ReactNode {
  return fields.map((field) => (
    <FormField
      key={field.key}
      field={field}
      typed={partIn(typed, field.key)}
      onChange={(inner) => onChange({ ...(typed as object), [field.key]: inner })}
    />
  ));
}

/** A grid with the fields of a group, or with one field of any other type. */
export function Form({ field, ...props }: ControlProps): ReactNode {
  return (
    <div className="form grow">
      {field.type === 'group' ? (
        <FormFields {...props} fields={field.fields} />
      ) : (
        <FormField {...props} field={field} />
      )}
    </div>
  );
}
