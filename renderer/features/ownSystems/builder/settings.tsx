// A captioned control for one value of a definition. Typed text is saved on leaving or Enter.
import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import { MAX_NUMBER } from '#shared/ownSystems/definition.ts';
import type { FieldShape, Option } from '#shared/rules/form/field.ts';
import { BoundControl } from '#renderer/ui/form/BoundControl.tsx';
import { Labelled } from '#renderer/ui/layout.tsx';
import type { Part } from './part.ts';

export interface SettingProps<Value> {
  label: string;
  part: Part<Value>;
  /** Says what a blank means. Without it, a blank is refused. */
  blank?: string;
  wide?: boolean;
}

export function Mistakes({ part, source }: { part: Part<unknown>; source?: string }): ReactNode {
  const [first] = part.mistakes;
  if (!first) return null;
  const { message, span } = first;
  return (
    <span role="alert" className="danger small mistake">
      {span && source && (
        <code>
          {source.slice(0, span[0])}
          <mark>{source.slice(...span)}</mark>
          {source.slice(span[1])}
        </code>
      )}
      {message}
    </span>
  );
}

const trimmed = (text: unknown): string => String(text).trim();

function Setting({
  field,
  part,
  blank,
  wide,
}: Omit<SettingProps<unknown>, 'label'> & { field: FieldShape }): ReactNode {
  return (
    <Labelled label={field.label} wide={wide}>
      <BoundControl
        deferred
        field={{ ...field, hint: blank, optional: blank !== undefined }}
        binding={part.binding}
        check={field.type === 'text' ? trimmed : undefined}
      />
      <Mistakes part={part} />
    </Labelled>
  );
}

export function TextSetting({ label, ...props }: SettingProps<string | undefined>): ReactNode {
  return <Setting {...props} field={{ type: 'text', label }} />;
}

export function NumberSetting({ label, ...props }: SettingProps<number | undefined>): ReactNode {
  const limits = { min: -MAX_NUMBER, max: MAX_NUMBER, fractional: true };
  return <Setting {...props} field={{ type: 'number', label, ...limits }} />;
}

export function ChoiceSetting({
  label,
  options,
  ...props
}: SettingProps<string | undefined> & { options: readonly Option[] }): ReactNode {
  return <Setting {...props} field={{ type: 'choice', label, options }} />;
}

/** `usual` is what holds while the definition says nothing. */
export function FlagSetting({
  label,
  part,
  usual = false,
}: SettingProps<boolean | undefined> & { usual?: boolean }): ReactNode {
  return (
    <Checkbox
      className="flag"
      label={label}
      checked={part.value ?? usual}
      onChange={({ target }) =>
        void part.set(target.checked === usual ? undefined : target.checked)
      }
    />
  );
}

export const choicesOf = (items: { id: string; label: string }[]): Option[] =>
  items.map(({ id, label }) => ({ value: id, label }));
