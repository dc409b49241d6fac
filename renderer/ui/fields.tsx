// Controls that save as they change. They are plain elements, because a sheet holds hundreds.
import { TagsInput } from '@mantine/core';
import { useCallbackRef } from '@mantine/hooks';
import { uniqBy } from 'es-toolkit';
import { type InputHTMLAttributes, type ReactNode, useState } from 'react';
import type { Input } from '#shared/contract/index.ts';
import { fold } from '#shared/text/fold.ts';
import type { Option } from '#shared/rules/form/field.ts';
import type { Binding } from '#renderer/core/bindings.ts';
import { useRead } from '#renderer/core/reads.ts';
import { type Codec, useDraft } from '#renderer/core/useDraft.ts';
import { moveInColumn } from './columnKeys.ts';
import { DraftProblem } from './DraftProblem.tsx';
import { BoundControl } from './form/BoundControl.tsx';

interface Bound<Value> {
  label: string;
  binding: Binding<Value>;
}

type FieldProps<Value> = Bound<Value> & {
  codec: Codec<Value, string>;
} & InputHTMLAttributes<HTMLInputElement>;

export function Field<Value>({
  label,
  binding,
  codec,
  className = '',
  ...attributes
}: FieldProps<Value>): ReactNode {
  const draft = useDraft(label, binding, codec);
  return (
    <span className="field">
      <input
        {...attributes}
        {...draft.props}
        onKeyDown={(event) => {
          draft.props.onKeyDown(event);
          moveInColumn(event);
        }}
        className={`input ${className}`}
        aria-label={label}
        autoComplete="off"
        value={draft.typed}
        onChange={(event) => draft.change(event.target.value)}
      />
      <DraftProblem state={draft.state} />
    </span>
  );
}

export function NumberField<Value>(props: FieldProps<Value>): ReactNode {
  return (
    <Field
      {...props}
      className={`number ${props.className ?? ''}`}
      onFocus={(event) => event.target.select()}
    />
  );
}

/** `blank` names the choice of no value. A stored value that is not on offer is still shown. */
export function ChoiceField({
  label,
  binding,
  options,
  blank,
}: Bound<string | undefined> & { options: readonly Option[]; blank?: string }): ReactNode {
  const field = { type: 'choice', label, options, hint: blank, optional: !!blank } as const;
  return <BoundControl field={field} binding={binding} />;
}

const listCodec: Codec<string[], string[]> = {
  format: (names) => names,
  parse: (names) => uniqBy(names, fold),
};

export function ListField({
  label,
  binding,
  suggestFrom,
}: Bound<string[]> & { suggestFrom?: Input<'table.choices'> }): ReactNode {
  const [focused, setFocused] = useState(false);
  const { data: choices } = useRead('table.choices', suggestFrom ?? { list: 'notes', key: '' }, {
    enabled: focused && suggestFrom !== undefined,
  });
  const draft = useDraft(label, binding, listCodec);
  // A draft keeps the binding that it began with, and a name may be removed after that.
  const namesNow = useCallbackRef(() => draft.typed);
  // A name that has not been entered yet is a draft too, so that leaving the page saves it.
  const unentered = useDraft<string, string>(
    label,
    {
      key: `${binding.key} unentered`,
      value: '',
      save: (name, _base, run) => binding.save([...namesNow(), name], undefined, run),
    },
    { format: () => '', parse: (name) => name.trim(), deferred: true },
  );
  return (
    <div className="field">
      <TagsInput
        label={label}
        placeholder={draft.typed.length === 0 ? 'Type, then Enter' : undefined}
        data={choices?.map((choice) => choice.label)}
        comboboxProps={{ keepMounted: false }}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
        limit={10}
        withScrollArea={false}
        splitChars={[';']}
        searchValue={unentered.state ? unentered.typed : ''}
        onSearchChange={(text) =>
          text ? unentered.change(text) : unentered.state?.editor?.discard()
        }
        value={draft.typed}
        onChange={(names) => {
          draft.change(names);
          draft.props.onBlur();
        }}
        data-saves
      />
      <DraftProblem state={draft.state ?? unentered.state} />
    </div>
  );
}
