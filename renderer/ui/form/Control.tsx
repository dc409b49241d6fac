// Boxes and lists of choices are plain elements, because a sheet holds hundreds.
import { Checkbox } from '@mantine/core';
import { uniqBy } from 'es-toolkit';
import type { HTMLAttributes, ReactNode, RefCallback } from 'react';
import { type FieldShape, toChoice } from '#shared/rules/form/field.ts';
import { answerOf, type Typed } from '#shared/rules/form/typed.ts';
import { NumberNames } from './NumberNames.tsx';

/** Text that may be longer than this gets a box that grows. */
const LONG_TEXT = 1000;

export interface ControlProps<Shape = FieldShape> {
  field: Shape;
  typed: Typed;
  onChange(typed: Typed): void;
}

export type Attributes = Omit<HTMLAttributes<HTMLElement>, 'onChange'> & {
  ref?: RefCallback<Pick<HTMLInputElement, 'setCustomValidity'>>;
};

type Props = ControlProps &
  Attributes & {
    /** Stands for a choice that is no longer on offer. Left out, its value is shown. */
    notOffered?: string;
  };

/** The one element that holds a field's answer, without a caption. */
export function Control({ field, typed, onChange, notOffered, ...attributes }: Props): ReactNode {
  const named = { 'aria-label': field.label, ...attributes };
  if (field.type === 'flag') {
    const checked = answerOf(field, typed) === true;
    return (
      <Checkbox {...named} checked={checked} onChange={({ target }) => onChange(target.checked)} />
    );
  }
  const box = {
    ...named,
    className: `input ${attributes.className ?? ''}`,
    value: (typed as string | undefined) ?? '',
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  if (field.type === 'choice') {
    const value = String((typed ?? answerOf(field, undefined) ?? '') as string);
    const canBeEmpty = field.optional && field.initial === undefined;
    const choices = [
      ...(canBeEmpty ? [{ value: '', label: field.hint ?? 'None' }] : []),
      ...field.options.map(toChoice),
      { value, label: notOffered ?? value },
    ];
    return (
      <select {...box} value={value}>
        {uniqBy(choices, (choice) => choice.value).map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
    );
  }
  const usual = field.type === 'numbers' ? 'Such as 3, 37' : answerOf(field, undefined);
  const placeholder = field.hint ?? (usual as string | undefined);
  if (isLongText(field)) return <textarea {...box} placeholder={placeholder} rows={1} />;
  if (field.type !== 'number')
    return <input {...box} placeholder={placeholder} autoComplete="off" />;
  const number = (
    <input
      {...box}
      className={`number ${box.className}`}
      placeholder={placeholder}
      autoComplete="off"
      onFocus={(event) => event.target.select()}
    />
  );
  if (!field.names?.length) return number;
  const shown = String(box.value === '' ? (field.initial ?? '') : box.value);
  return (
    <div className="named-number">
      <NumberNames label={field.label} names={field.names} typed={shown} onChange={onChange} />
      {number}
    </div>
  );
}

const isLongText = (field: FieldShape): boolean =>
  field.type === 'text' && !field.optional && (field.maxLength ?? 0) > LONG_TEXT;
