import type { ReactNode } from 'react';
import type { Subject } from '#shared/model/kinds.ts';
import { useSystemIds } from '#renderer/core/systems.ts';
import { act } from '#renderer/core/writes.ts';
import { ActionSelect } from '#renderer/ui/ActionSelect.tsx';
import { useDefinitions } from './useDefinitions.ts';

/** Gives many entries a sheet of one of the campaign's own systems. */
export function GiveSheet({ subject, ids }: { subject?: Subject; ids(): number[] }): ReactNode {
  const [definitions = [], on] = [useDefinitions(), useSystemIds()];
  const choices = definitions.flatMap(({ id, name, sheets }) =>
    sheets
      .filter((sheet) => on.includes(id) && subject && sheet.for.includes(subject))
      .map((sheet) => ({ id, sheet: sheet.id, label: `${name}: ${sheet.label}` })),
  );
  if (choices.length === 0) return null;
  return (
    <ActionSelect
      label="Give a sheet"
      style={{ width: 124 }}
      onPick={(place) => {
        const { id = '', sheet = '' } = choices[Number(place)] ?? {};
        return act('ownSystem.giveSheet', { id, sheet, ids: ids() });
      }}
    >
      {choices.map(({ label }, place) => (
        <option key={place} value={place}>
          {label}
        </option>
      ))}
    </ActionSelect>
  );
}
