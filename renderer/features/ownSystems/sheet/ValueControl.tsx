import type { ReactNode } from 'react';
import { Refusal } from '#shared/refusal.ts';
import type { OwnField } from '#shared/ownSystems/definition.ts';
import { controlOf, linkedId, misfit, readStored } from '#shared/ownSystems/sheetData.ts';
import type { Kind } from '#shared/model/kinds.ts';
import type { Binding } from '#renderer/core/bindings.ts';
import { useEntry } from '#renderer/core/reads.ts';
import { complain } from '#renderer/core/writes.ts';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { BoundControl } from '#renderer/ui/form/BoundControl.tsx';

interface Props {
  label: string;
  binding: Binding<unknown>;
}

function LinkControl({ label, binding, kinds }: Props & { kinds: Kind[] }): ReactNode {
  const linked = useEntry(linkedId(binding.value));
  const save = (value: unknown): Promise<unknown> =>
    binding.save(value, undefined, crypto.randomUUID()).catch(complain);
  return (
    <EntryPicker
      label={label}
      kinds={kinds}
      shown={linked?.name ?? 'None'}
      none={{ label: 'None', onPick: () => save(undefined) }}
      onPick={(entry) => save({ entry })}
    />
  );
}

/** The control for a field, or a cell, that is typed in. */
export function ValueControl({ field, label, binding }: Props & { field: OwnField }): ReactNode {
  const control = controlOf(field);
  if (!control) return null;
  if (control.type === 'entries')
    return <LinkControl label={label} binding={binding} kinds={control.kinds} />;
  // A field that was never filled in shows what it counts as, though nothing is stored.
  const shown: Binding<unknown> = {
    ...binding,
    value: readStored(field, binding.value),
    save: (value, base, run) =>
      binding.save(value, base && base.value === shown.value ? binding : base, run),
  };
  const isOneLine = field.type === 'text' && !field.long;
  return (
    <BoundControl
      field={{ ...control, label, ...(isOneLine && { maxLength: undefined }) }}
      binding={shown}
      check={(answer) => {
        const wrong = misfit(field, answer);
        if (wrong) throw new Refusal(wrong);
        return answer;
      }}
    />
  );
}
