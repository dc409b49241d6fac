import type { ReactNode } from 'react';
import { optionsFrom } from '#shared/rules/form/field.ts';
import type { Binding } from '#renderer/core/bindings.ts';
import { Fact } from '#renderer/ui/Fact.tsx';
import { ChoiceField } from '#renderer/ui/fields.tsx';

interface Props {
  binding: Binding<string | undefined>;
  names: Record<string, string>;
}

export function StatusField({ binding, names }: Props): ReactNode {
  return (
    <Fact label="Status" shown={names[binding.value ?? '']} bindings={[binding]}>
      <ChoiceField label="Status" binding={binding} options={optionsFrom(names)} />
    </Fact>
  );
}
